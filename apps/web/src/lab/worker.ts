import { crystalClimb, emojiZork, newMoon } from '@orrery/core/games'
import { serveLab } from '@orrery/pixi/lab/worker'

serveLab({ games: [newMoon, emojiZork, crystalClimb] })
