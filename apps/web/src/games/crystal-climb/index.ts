import { crystalClimb } from '@orrery/core/games'
import { defineScreen } from '../../shell/index.ts'
import emoji from './art.emoji'
import { NIGHT } from './art/colours.ts'
import { mount } from './mount.ts'

export default defineScreen({ game: crystalClimb, emoji, background: NIGHT, mount })
