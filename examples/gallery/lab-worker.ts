import { serveLab } from '@orrery/pixi/lab/worker'
import gallery from './game.ts'

serveLab({ games: [gallery] })
