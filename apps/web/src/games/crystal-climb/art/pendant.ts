/** A winged shield on a chain, in a box of 24. Each part is a path and its colour; a width makes it a line. */
export const PENDANT_PARTS: readonly (readonly [path: string, colour: string, width?: number])[] = [
  ['M12 10C3 6 5 1 12 1s9 5 0 9', '#1d1235', 2.6],
  ['M12 10C3 6 5 1 12 1s9 5 0 9', '#ffe9a0', 1.2],
  ['M12 13Q5 12 0 8q0 9 12 10Q24 17 24 8q-5 4-12 5', '#fff'],
  ['M12 8l6 2.5q0 9-6 12.5q-6-3.5-6-12.5z', '#1d1235', 1.6],
  ['M12 8l6 2.5q0 9-6 12.5q-6-3.5-6-12.5z', '#ffd24a'],
  ['M12 10.5l3.8 1.6q-.3 5.5-3.8 8.2q-3.5-2.7-3.8-8.2z', '#e0284f'],
  ['M12 10.5v5.5l-3 .5q-.7-2-.8-4.4z', '#ff8a9c'],
]
