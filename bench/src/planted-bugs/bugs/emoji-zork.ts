import { Armour, countHeld, damage, Damage, Health, Item, Score, Spend } from '@orrery/core'
import type { Entity, ReadonlyWorld, TypedComponent, World } from '@orrery/core'
import { emojiZork } from '@orrery/core/games'
import { named, planter } from '../plant.js'

const plant = planter(emojiZork)
const component = <Fields extends object>(name: string) =>
  named(emojiZork.components, name) as TypedComponent<Fields>
const Player = component<{ room: 'entity' }>('Player')
const Enemy = component<{ room: 'entity'; kind: 'i32' }>('Enemy')
const [Room, Visited, Guarded, Hidden] = ['Room', 'Visited', 'Guarded', 'Hidden'].map((name) =>
  named(emojiZork.components, name),
)

const roomOf = (world: ReadonlyWorld) => world.get(world.only(Player), Player).room
const healthOf = (world: World) => world.get(world.only(Score), Health)
const itemsIn = (world: ReadonlyWorld, room: Entity) =>
  world.query(Item).filter((item) => world.get(item, Item).holder === room)

export default [
  plant({
    name: 'Emoji Zork: drinking one of two potions spends both',
    breaks: 'every item is in exactly one place, or spent',
    systems: {
      inventory(world, usual) {
        for (const { target, kind } of world.receive(Spend))
          world.send(Spend, { target, kind, count: countHeld(world, { holder: target, kind }) })
        usual()
      },
    },
  }),
  plant({
    name: 'Emoji Zork: a potion counts the missing hearts in whole ones',
    breaks: 'health stays within 0 and the maximum',
    play: {
      every({ world, action }, usual) {
        const { current, max } = healthOf(world)
        usual()
        const item = world.config.items[action.slice('use:'.length)]
        if (action.startsWith('use:') && item.effect === 'heal')
          healthOf(world).current = current + Math.min(item.heals, Math.ceil(max - current))
      },
    },
  }),
  plant({
    name: "Emoji Zork: the shield's floor raises the bat's half heart",
    breaks: 'no enemy hits harder than its damage',
    holds({ before, events, after, config }) {
      const enemy = before.enemy && config.enemies[before.enemy.kind]
      if (!enemy || enemy.lurks || after.dark) return true
      return events.every(
        (hit) => hit.type !== 'damaged' || hit.id !== after.playerId || hit.amount <= enemy.damage,
      )
    },
    systems: {
      combat(world, usual) {
        for (const { target, amount } of world.receive(Damage)) {
          const { blocks, floor } = world.get(target, Armour)
          world.send(Damage, { target, amount: blocks > 0 ? Math.max(amount, floor) : amount })
        }
        usual()
      },
    },
  }),
  plant({
    name: "Emoji Zork: one killed by the door's guard walks on",
    breaks: 'only the dark kills on arrival',
    holds: ({ before, after }) => after.health > 0 || after.room === before.room || after.dark,
    play: {
      every({ world, action, data }, usual) {
        const from = world.query(Room).indexOf(roomOf(world))
        usual()
        if (!action.startsWith('go:')) return
        const { to } = data.rooms[from].exits.find(({ direction }) => action === `go:${direction}`)!
        world.get(world.only(Player), Player).room = world.query(Room)[to]
        world.add(roomOf(world), Visited)
      },
    },
  }),
  plant({
    name: "Emoji Zork: a troll's defeat reveals what the other troll hides",
    breaks: "nothing turns up behind the player's back",
    holds: ({ before, after }) =>
      before.visited.every(
        ({ room, items }) =>
          room === before.room ||
          after.visited.find((known) => known.room === room)!.items.length <= items.length,
      ),
    systems: {
      defeat(world, usual) {
        const enemies = world.query(Enemy).map((id) => ({ id, ...world.get(id, Enemy) }))
        usual()
        for (const { kind } of enemies.filter(({ id }) => !world.exists(id))) {
          const { room } = enemies.find((enemy) => enemy.kind === kind)!
          for (const item of itemsIn(world, room)) world.remove(item, Hidden)
        }
      },
    },
  }),
  plant({
    name: 'Emoji Zork: the key also frees what a living troll guards',
    breaks: 'only an attack frees what is guarded',
    holds: ({ before, action, after }) =>
      action === 'attack' || after.room !== before.room || after.guarded.length === before.guarded.length,
    play: {
      every({ world, action }, usual) {
        usual()
        if (action === 'use:key')
          for (const item of itemsIn(world, roomOf(world))) world.remove(item, Guarded)
      },
    },
  }),
  plant({
    name: 'Emoji Zork: the bat strikes before the potion works',
    breaks: 'nobody dies of drinking a potion',
    holds: ({ action, after }) => action !== 'use:potion' || after.health > 0,
    play: {
      every({ world, action }, usual) {
        const { current } = healthOf(world)
        usual()
        if (action !== 'use:potion') return
        for (const { target, amount } of world.receive(Damage))
          damage(world, target, amount >= current ? Infinity : amount)
      },
    },
  }),
  plant({
    name: 'Emoji Zork: half a heart counts as none',
    breaks: 'the game is lost exactly at 0 hearts',
    systems: {
      checkLoss(world) {
        if (healthOf(world).current < 1) world.end('lost')
      },
    },
  }),
]
