import { Command, Option } from 'commander'
import type { ExitCode } from './exit-code.js'
import { countFlag, figuresFlag, listFlag, pathFlag, shared, tablesFlag, toNumber, toPort } from './flags.js'
import { shippedIds } from './games/shipped-games.js'
import { manifest } from './installation.js'
import { DEFAULT_STORE } from './online.js'
import { printLines, type Terminal } from './terminal.js'
import { mainWatch } from './watch/main-watch.js'

type Handler<Operand, Flags> = (operand: Operand, flags: Flags, terminal: Terminal) => Promise<ExitCode>

/** Every command with its flags. A command's code is loaded only when it runs. */
export function createProgram(terminal: Terminal, finish: (code: ExitCode) => void): Command {
  const program = new Command('orrery')
    .description('Play, fuzz, solve, simulate and balance any Orrery game.')
    .version(manifest.version)
    .addOption(
      countFlag(
        '--patience <seconds>',
        `stop a rule or a bot that has not returned after this much work (default: ${mainWatch.patienceSeconds})`,
      ),
    )
    .configureHelp({ showGlobalOptions: true })
    .exitOverride()
    .configureOutput({
      writeOut: (text) => printLines(terminal.stdout, text.trimEnd().split('\n')),
      writeErr: (text) => printLines(terminal.stderr, text.trimEnd().split('\n')),
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .addHelpText(
      'afterAll',
      `\n<game> is ${shippedIds}, or the path of a module whose\ndefault export is a game.\n` +
        'A count may be written 1000000, 1,000,000 or 1e6.\n' +
        'Exit codes: 0 fine, 1 a finding, 2 bad input.',
    )

  function command<Operand, Flags>(
    usage: string,
    description: string,
    load: () => Promise<Handler<Operand, Flags>>,
    flags: readonly Option[],
    notes?: string,
  ): void {
    const added = program.command(usage).description(description)
    if (notes !== undefined) added.addHelpText('after', `\n${notes}`)
    for (const flag of flags) added.addOption(flag)
    if (added.name() !== 'build' && flags.some(({ long }) => long === '--out' || long === '--html'))
      added.option('--force', 'let an output replace a file that this command did not write')
    added.action(async (operand: Operand) => {
      const given = added.opts() as Flags
      const rest: unknown = added.processedArgs[1]
      mainWatch.patienceSeconds = program.opts<{ patience?: number }>().patience ?? mainWatch.patienceSeconds
      finish(await (await load())(operand, { ...given, command: added.name(), rest }, terminal))
    })
  }
  const simulationFlags = () => [
    shared.workers(),
    shared.queue('hand the work to the workers at this Redis').conflicts('workers'),
    shared.config(),
    shared.table(),
    shared.seed(),
    shared.maxSteps(),
    shared.maxStates(),
    ...reportFlags(),
  ]
  const reportFlags = () => [shared.json(), shared.csv(), shared.html()]

  command(
    'play <game>',
    'play a turn-based game in the terminal',
    async () => (await import('./commands/play.js')).playCommand,
    [
      shared.config(),
      shared.table(),
      shared.seed('a new one'),
      new Option(
        '--players <list>',
        'who plays each seat: you, easy, fair, hard or any policy, as in you,hard (default: people)',
      ),
      shared.bot(),
      pathFlag('--resume <save>', 'go on from a save').conflicts(['config', 'table', 'seed']),
      pathFlag('--out <file>', 'keep a save here, up to date after every move'),
    ],
    `Type a whole action (mark 1 2), or choose its parts one by one, by name or by
number. Tab completes, and qh stands for Q♥. :undo takes back a step, :view prints
the view, and :quit stops. Actions can be piped in, one a line. Where people share
a game with secrets, the screen is wiped between their turns.`,
  )
  const screenFlag = () =>
    pathFlag('--screen <file>', 'a module whose default export draws the game (default: the plain board)')
  command(
    'dev <game>',
    'play a game in the browser while you write its rules',
    async () => (await import('./commands/dev.js')).devCommand,
    [
      screenFlag(),
      shared.bot(),
      shared.config(),
      shared.table(),
      countFlag('--port <n>', 'serve on this port (default: the first free one from 5173)'),
      new Option('--host [address]', 'serve to the network too, as to a phone'),
      new Option('--open', 'open the browser'),
    ],
  )
  command(
    'build <game>',
    'write a static site that plays a game',
    async () => (await import('./commands/build.js')).buildCommand,
    [
      pathFlag('--out <folder>', 'a new or empty folder, or that of an earlier build (default: site)'),
      screenFlag(),
      shared.bot(),
      new Option('--lab', 'keep the Lab and replay links, which show every secret'),
      shared.config(),
      shared.table(),
    ],
  )
  command(
    'print <game>',
    "write a game's cards as pages to print and cut",
    async () => (await import('./commands/print.js')).printCommand,
    [
      pathFlag('--out <file>', 'the HTML file (default: cards.html)'),
      new Option('--paper <size>', 'the size of a page').choices(['a4', 'letter']).default('a4'),
      shared.config(),
      shared.table(),
    ],
  )
  command(
    'serve <game>',
    'play a game with friends online, and keep every match',
    async () => (await import('./commands/serve.js')).serveCommand,
    [
      new Option('--host [address]', 'serve to the network too (default: this machine only)'),
      new Option('--port <n>', 'serve on this port, or with 0 on any free one')
        .argParser(toPort)
        .default(8080),
      // It is checked later, since commander would print a bad one, password and all.
      new Option('--store <address>', 'a SQLite file, or postgres://host/database').default(DEFAULT_STORE),
      listFlag(
        '--origin <addresses>',
        'where players reach it through a proxy, such as https://play.example.com',
      ),
      shared.config(),
      shared.table(),
    ],
  )
  command(
    'config <game>',
    'print the default config, or its JSON Schema',
    async () => (await import('./commands/config.js')).configCommand,
    [
      new Option('--schema', 'print the JSON Schema, for editors').conflicts([
        'config',
        'table',
        'exportTable',
      ]),
      pathFlag('--config <file>', 'check this config, and print it laid over the default'),
      shared.table(),
      new Option('--export-table <path>', 'print this list or record of the config as CSV').conflicts('json'),
      pathFlag('--out <file>', 'write to a file instead'),
      shared.json(),
    ],
  )
  command(
    'fuzz <game>',
    'search for play that breaks an invariant',
    async () => (await import('./commands/fuzz.js')).fuzzCommand,
    [
      countFlag('--runs <n>', 'play so many whole games, in place of the fixed amount of work'),
      new Option('--seconds <n>', 'search for this long, in place of the fixed amount of work').argParser(
        toNumber,
      ),
      pathFlag('--corpus <folder>', 'go on from what earlier searches kept here, and add to it'),
      shared.workers(),
      pathFlag('--out <file>', 'write a failure here, as a save'),
      shared.config(),
      shared.table(),
      shared.seed(),
      shared.maxSteps(),
      shared.json(),
      shared.csv(),
    ],
    'The fixed amount of work takes about 5 s, or 30 s for a real-time game. Workers\n' +
      'share out --runs; otherwise each does the whole amount, with a seed of its own.\n' +
      'A rule that has not returned after 2 s of work is a failure.',
  )
  command(
    'solve <game>',
    'find the exact win chance, payoff or total under best play',
    async () => (await import('./commands/solve.js')).solveCommand,
    [
      shared.policy('optimal'),
      ...shared.bestPlay(),
      new Option(
        '--value-only',
        'find only the value, of a far larger game that has no secrets or loops',
      ).conflicts(['policy', 'tolerance']),
      shared.maxStates(),
      shared.config(),
      shared.table(),
      shared.seed(),
      ...reportFlags(),
    ],
  )
  command(
    'find-win <game>',
    "find a puzzle's shortest win, without solving all of it",
    async () => (await import('./commands/find-win.js')).findWinCommand,
    [shared.maxStates(), shared.config(), shared.table(), shared.seed(), ...reportFlags()],
  )
  command(
    'simulate <game>',
    'play many games with a policy',
    async () => (await import('./commands/simulate.js')).simulateCommand,
    [
      countFlag('--runs <n>', 'how many games, over all shards').makeOptionMandatory(),
      shared.policy('random'),
      ...shared.lineup(),
      ...shared.bestPlay(),
      new Option('--shard <i/n>', 'play only this part of the runs, such as 2/8'),
      pathFlag('--out <file>', 'also write the result as JSON, for merge'),
      ...simulationFlags(),
    ],
  )
  command(
    'merge <results...>',
    'join the shards of a simulation',
    async () => (await import('./commands/merge.js')).mergeCommand,
    [pathFlag('--out <file>', 'also write the result as JSON'), ...reportFlags()],
  )
  command(
    'sweep <game>',
    'find the win chance, payoff or total over a range of config values',
    async () => (await import('./commands/sweep.js')).sweepCommand,
    [
      shared.vary('once or twice'),
      new Option(
        '--target <value>',
        'pick the point nearest to this win chance, or to this value of the goal',
      ).argParser(toNumber),
      pathFlag('--out <file>', "write that point's config"),
      countFlag('--runs <n>', 'simulate this many games a point instead of solving it'),
      shared.policy('optimal, or random with --runs'),
      ...shared.bestPlay(),
      ...simulationFlags(),
    ],
  )
  command(
    'train <game>',
    'learn a game by playing it against itself, and write the bot',
    async () => (await import('./commands/train.js')).trainCommand,
    [
      new Option('--seconds <n>', 'train for this long (default: 60, unless --games is given)').argParser(
        toNumber,
      ),
      countFlag('--games <n>', 'train on so many games. The same seed then gives the same bot'),
      pathFlag('--from <file>', 'go on from this bot, which --out may replace'),
      pathFlag('--out <file>', 'write the bot here').makeOptionMandatory(),
      ...shared.goal(),
      shared.workers(),
      shared.config(),
      shared.table(),
      shared.seed(),
      shared.maxSteps(),
      ...reportFlags(),
    ],
    'Ctrl+C stops early, and keeps the best bot so far.',
  )
  command(
    'balance <game>',
    'find unfair seats, luck, and moves that are must-haves, traps or dead',
    async () => (await import('./commands/balance.js')).balanceCommand,
    [
      countFlag('--runs <n>', 'games of usual play, and again for each move (default: 1000)'),
      shared.policy('a bot that it trains, or random in real time'),
      listFlag('--policies <names>', 'strategies to play against each other, such as money,witch'),
      listFlag('--moves <names>', 'test only these, such as buy or buy:sword,hold (default: all)'),
      listFlag(
        '--ladder <policies>',
        'the bots to compare with random, beside --policy (default: those of mcts:5,mcts:20,mcts:100 that are quick)',
      ),
      ...shared.bestPlay(),
      ...simulationFlags(),
    ],
  )
  command(
    'study <game> [saves...]',
    'report on the games that people played, beside those of bots',
    async () => (await import('./commands/study.js')).studyCommand,
    [
      new Option('--store <address>', 'read the matches of "orrery serve" from this file or Postgres'),
      shared.policy('random'),
      countFlag('--runs <n>', 'how many games the bots play of each config (default: 200)'),
      shared.seed(),
      shared.maxSteps(),
      ...reportFlags(),
    ],
    `[saves...] are saves, folders of them, or stores. With none it reads ${DEFAULT_STORE}.`,
  )
  command(
    'tune <game>',
    'find the least change to the config that meets your targets',
    async () => (await import('./commands/tune.js')).tuneCommand,
    [
      shared.vary('up to 50 times'),
      figuresFlag(
        '--target <name=value>',
        'such as winRate=40%, steps=30, score=90, seats.0=0.5, policy.witch=55%, stages.3=60% or a tally; once for each',
      ).makeOptionMandatory(),
      figuresFlag(
        '--within <name=value>',
        'how near a target is near enough (default: 2 points of a share, or 2%)',
      ),
      pathFlag('--out <file>', 'write the tuned config, with the comments of --config, which it may replace'),
      tablesFlag(
        '--out-table <path=file>',
        "write that --table, or the game's own, with its tuned cells, to the same file or another",
      ),
      countFlag(
        '--runs <n>',
        'the games for a likely config, or more if it must (default: solve a small game, or else 5000)',
      ),
      shared.policy('optimal for a small game without --runs, or else random'),
      ...shared.lineup(),
      ...shared.bestPlay(),
      ...simulationFlags(),
    ],
    'If the targets are not reached, it writes the nearest config, though not over an\ninput, and exits with 1.',
  )
  command(
    'worker <game>',
    'do the work that other commands hand to a --queue, until stopped',
    async () => (await import('./commands/worker.js')).workerCommand,
    [shared.queue('the Redis to take work from').makeOptionMandatory(), shared.workers()],
  )
  command(
    'replay <save>',
    'check a save and tell what happened in it',
    async () => (await import('./commands/replay.js')).replayCommand,
    [
      new Option('--game <game>', 'the module of the game, unless it is a shipped one'),
      new Option('--all', 'list every step, not only the last ones'),
      new Option('--ignore-changed-rules', 'replay as far as it goes, though it ends differently now'),
      shared.json(),
      shared.csv(),
    ],
  )
  return program
}
