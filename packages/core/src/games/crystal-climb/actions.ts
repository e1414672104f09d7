export const TICKS_PER_SECOND = 60

type Then<Name extends string, Button extends string> = Name | Button | `${Name}+${Button}`
export type ActionName = 'wait' | Then<Then<Then<'left' | 'right', 'up' | 'down'>, 'jump'>, 'fire'>

/** The buttons of one tick. The directions are -1, 0 or 1, with left and up negative. */
export interface Buttons {
  readonly horizontal: number
  readonly vertical: number
  readonly jump: boolean
  readonly fire: boolean
}

export function actionName({ horizontal, vertical, jump, fire }: Buttons): ActionName {
  const name =
    ['+left', '', '+right'][horizontal + 1] +
    ['+up', '', '+down'][vertical + 1] +
    (jump ? '+jump' : '') +
    (fire ? '+fire' : '')
  return (name.slice(1) || 'wait') as ActionName
}

export const actions = [0, -1, 1].flatMap((horizontal) =>
  [0, -1, 1].flatMap((vertical) =>
    [false, true].flatMap((jump) =>
      [false, true].map((fire) => {
        const buttons: Buttons = { horizontal, vertical, jump, fire }
        return { name: actionName(buttons), ...buttons }
      }),
    ),
  ),
)

export type ClimbAction = (typeof actions)[number]
