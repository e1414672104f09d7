import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readAddress } from '../packages/page/src/shell/address.js'
import { createProgram } from '../packages/core/src/cli/program.js'
import { exportsOf } from './testing/exports.js'

// Taking a name from these lists breaks programs, and needs an upgrade step in CHANGELOG.md.

const EXPORTS = {
  '@orrery/core': `
    ActionOf Armour Body Chance Component ConfigError ConfigInputOf ConfigOf Damage Draw Drawn Entity
    EventOf EventShape EventsIn Game GameEvent Give Heal Health Hit IllegalActionError
    InvariantContext Inventory Item LogEntry Match MatchOf MatchOptions Message Multiplier Part Pile
    Points PolicyContext Position PowerUpTimer Projectile Query ReadonlyWorld SaveError SaveFile Score
    Seed Snapshot Spend Status SystemError Target TileMap Velocity ViewOf World Contact Layer Rebound Solid contacts
    atan2 cos sin bounce combat combatEvents
    canDraw countHeld createChance createMatch createTileMap defineComponent defineGame defineMessage defineQuery
    didYouMean draw event hits inventory loadMatch movement parseConfig projectileEvents readSave scoring
    MovesContext Bag Grid List PolicyOf ReadonlyStateOf StateOf TypedComponent addPoints bag bool damage float grid heal int
    list oneOf perPlayer range secret tally PlayedStep
    Addressed ArgumentsOf BagField DefinedGame GameRules GridField ListField MoveDefinition PerPlayerField Reading
    ReadonlyBag ReadonlyGrid ReadonlyList ScalarField SecretField TallyField VisibleState
    tilesInUse Bot Choice Session SessionChange SessionOptions createSession
    Ask AskAll CardPile Deck Display Face ListPile Owner PileField Question ReadonlyPile SeenEntity WorldOf deck playEntry
    Searching TrainedBot GameOption optionsOf
    FieldLook Look Offer Seat SeatLink SeatOf SeatState Spot ToldStep createSeat seatState
    scoringEvents timerEvents timers touching`,
  '@orrery/core/games': `
    OrbKind createNewMoon crystalClimb emojiZork newMoon`,
  '@orrery/core/lab': `
    Distribution FoundWin FuzzFailure FuzzLine FuzzOptions FuzzResult MergeError MergeOptions Odds PolicyError Shard
    SimulateOptions SimulationResult SolveLimitError SolveOptions SolveResult Solver SolverLine
    SweepOptions SweepPoint SweepResult UnsolvableError chooseAction createSolver findWin fuzz histogram merge policyNames
    GameSimulator SimulatorState createSimulator
    StudyOptions StudyResult study
    SearchOptions TrainOptions TrainProgress TrainResult search train
    BalanceOptions BalanceResult TuneOptions TuneResult balance tune
    SolvedValue readSimulation simulate solve solveValue splitShard sweep`,
  '@orrery/core/host': `
    explainError loadGame playoutsOf resultOf sealSave seatText sizeUp`,
  '@orrery/core/maps': `
    Level LevelObject MapError MapFile MapOptions TileMapOptions levelSchema readLdtk readTiled tileMapOf`,
  '@orrery/core/tables': `
    TableError applyTables exportTable table updateTable`,
  '@orrery/core/arbitraries': `
    Playthrough PlaythroughOptions crystalClimbConfig emojiZorkConfig newMoonConfig playthrough
    reachableMatch`,
  '@orrery/online': `
    Limits OnlineError ServeOptions Server qrCode serve storedSaves`,
  '@orrery/online/client': `
    JoinOptions OnlineError OnlineSeat RoomInfo RoomOptions createRoom joinRoom`,
  '@orrery/pixi': `
    Aim createAim
    Buttons Camera Controls EntityBinding EventPlayer Loop ParticleStyle Particles Stage bindEntities
    bindKeys createCamera createControls createEventPlayer createParticles createStage isGameKey startLoop`,
  '@orrery/page': `
    GameOptions Listing MenuHost Page PlayedStep Screen ScreenDefinition ScreenHost Sound mountGame mountGames`,
  '@orrery/page/board': `
    Board BoardOptions OptionField mountBoard`,
  '@orrery/page/pixi': `
    PixiHost Tweens pixiScreen`,
  '@orrery/page/lab': `
    Lab LabHost LabOptions mountLab writeLink`,
  '@orrery/page/dev': `
    mountDraft showMistakes`,
  '@orrery/page/worker': `
    serveLab`,
}

const FLAGS = {
  play: '--config --table --seed --players --bot --resume --out --force',
  dev: '--config --table --screen --bot --port --host --open',
  build: '--config --table --out --screen --bot --lab',
  print: '--config --table --out --paper --force',
  config: '--config --table --schema --export-table --out --json --force',
  fuzz: '--config --table --seed --runs --seconds --corpus --workers --max-steps --out --json --csv --force',
  'find-win': '--config --table --seed --max-states --json --csv --html --force',
  solve:
    '--config --table --seed --policy --maximize --minimize --tolerance --value-only --max-states --json --csv --html --force',
  simulate:
    '--config --table --seed --policy --policies --rotate --maximize --minimize --tolerance --runs --max-steps --max-states --workers --queue --shard --out --json --csv --html --force',
  serve: '--config --table --host --port --store --origin',
  study: '--store --policy --runs --seed --max-steps --json --csv --html --force',
  merge: '--out --json --csv --html --force',
  sweep:
    '--config --table --seed --policy --runs --max-steps --max-states --maximize --minimize --tolerance --workers --queue --vary --target --out --json --csv --html --force',
  balance:
    '--config --table --seed --policy --policies --runs --moves --ladder --max-steps --max-states --maximize --minimize --tolerance --workers --queue --json --csv --html --force',
  tune: '--config --table --seed --policy --policies --rotate --runs --vary --target --within --out --out-table --max-steps --max-states --maximize --minimize --tolerance --workers --queue --json --csv --html --force',
  train:
    '--config --table --seed --seconds --games --from --out --maximize --minimize --max-steps --workers --json --csv --html --force',
  worker: '--queue --workers',
  replay: '--game --all --ignore-changed-rules --json --csv',
}

const namesIn = (lists) =>
  Object.fromEntries(Object.entries(lists).map(([key, list]) => [key, new Set(list.trim().split(/\s+/))]))

const entryPoints = ['core', 'pixi', 'page', 'online'].flatMap((name) => {
  const folder = join(import.meta.dirname, '../packages', name)
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return Object.keys(exports)
    .filter((path) => exports[path]['orrery-source'])
    .map((path) => ({
      entry: `@orrery/${name}${path.slice(1)}`,
      exported: exportsOf(join(folder, exports[path]['orrery-source'])),
    }))
})

test('the entry points export exactly the promised values and types', () => {
  const found = entryPoints.map(({ entry, exported }) => [entry, new Set(exported.keys())])
  expect(Object.fromEntries(found)).toEqual(namesIn(EXPORTS))
})

test.each(entryPoints)('every export of $entry has a doc comment', ({ exported }) => {
  expect([...exported.keys()].filter((name) => !exported.get(name).documented)).toEqual([])
})

test('the commands have exactly the promised flags', () => {
  const { commands } = createProgram(process, () => {})
  const found = commands.map((command) => [command.name(), new Set(command.options.map(({ long }) => long))])
  expect(Object.fromEntries(found)).toEqual(namesIn(FLAGS))
})

// The fragment `#replay=…&step=…` is held by the golden link in the Lab panel's tests.
test('the page reads the promised parameters', () => {
  vi.stubGlobal('location', { search: '?game=new-moon&seed=42&lab' })
  onTestFinished(() => void vi.unstubAllGlobals())
  expect(readAddress()).toEqual({ game: 'new-moon', seed: 42, lab: true })
})
