// The shapes that the server sends: see student_view.py and console.py.

/**
 * @typedef {object} Era
 * @property {string} key differs from `name` for an era's second playing
 * @property {string} name
 * @property {string} title
 * @property {string} aim
 * @property {string} description who owns and who decides, in neutral words
 * @property {string} colour
 * @property {string} colour_soft
 * @property {string} emblem
 * @property {string[]} lead
 * @property {string[]} questions
 * @property {boolean} only_first
 * @property {boolean} sensitive
 * @property {import("../../../web/static/js/words.js").Currency} currency
 * @property {{id: string, plural: string, favoured: boolean}[]} assignable its roles that are dealt by lot
 *
 * @typedef {object} Facts what stays the same while a page is open
 * @property {string} id
 * @property {string} code
 * @property {string} title
 * @property {string} link
 * @property {string[]} features the names of those that run (console only)
 * @property {boolean} shared whether other devices can reach this computer
 * @property {boolean} has_eras whether the lesson's game follows its eras
 * @property {Record<string, Era>} eras by key; it grows if an era is added
 *
 * @typedef {object} Common
 * @property {string} game the plan's
 * @property {string} present_game the one that the class is at
 * @property {boolean} has_played
 * @property {boolean} under_way
 * @property {boolean} in_play under way, and not between two eras
 * @property {boolean} is_over
 * @property {"lobby" | "playing" | "between" | "finished"} stage
 * @property {boolean} at_chess
 * @property {"host" | "restart" | "empty" | null} paused
 * @property {string[]} eras
 * @property {number} side_by_side so many of them, at the start, are played at once
 * @property {number} card_seconds
 * @property {string[]} skipped
 * @property {string} era
 * @property {string | null} next_era
 * @property {number | null} rounds
 * @property {boolean} ending
 * @property {boolean} running
 * @property {number} seconds_played
 * @property {number | null} seconds_left
 * @property {number} joined
 * @property {number} tables_playing
 * @property {"before" | "after" | null} open_vote
 * @property {string} message
 * @property {number} messages_sent
 * @property {boolean} rehearsal
 * @property {number} pairings how often the class has been paired for chess
 * @property {Record<string, string>} side_rooms their ids, by kind
 *
 * @typedef {object} Me
 * @property {string} id
 * @property {string} name
 * @property {string | null} table
 * @property {number | null} table_number
 * @property {Progress | null} progress
 * @property {boolean} watching
 * @property {string | null} board
 * @property {string | null} last_board once the boards are put away
 * @property {Observes} observes
 * @property {boolean} observing
 * @property {boolean} handed_over
 * @property {string[]} to_rate
 * @property {Record<string, number>} ratings
 * @property {string | null} before
 * @property {string | null} after
 *
 * @typedef {Common & {me: Me, table_options: {number: number, full: boolean}[]}} StudentView
 * @typedef {"playing" | "done" | "closed"} Progress
 * @typedef {string} Observes "never", "always", or the key of a sensitive era
 *
 * @typedef {object} Student
 * @property {string} id
 * @property {string} name
 * @property {string | null} listed
 * @property {number | null} line
 * @property {boolean} late
 * @property {string} extra_time
 * @property {number | null} table
 * @property {boolean} online
 * @property {boolean} handed_in they played elsewhere, and have no seat here
 * @property {boolean} handed_over
 * @property {Observes} observes
 * @property {string} role "lot", or a role's id
 *
 * @typedef {{name: string, covered: boolean, out: string | null, idle: boolean, ready: boolean}} TableSeat
 *
 * @typedef {object} TableSummary
 * @property {string} id
 * @property {string} page
 * @property {number} number
 * @property {Progress} progress
 * @property {string | null} fault
 * @property {string} [era] missing, like those below, if the table cannot be opened
 * @property {string | null} era_key null until it begins
 * @property {boolean} retired
 * @property {number} round
 * @property {boolean} in_meeting
 * @property {number} gini
 * @property {(string | null)[]} students
 * @property {TableSeat[]} seats
 * @property {{seat: number, kind: string}[]} waiting
 *
 * @typedef {object} Board
 * @property {string} id
 * @property {string} page
 * @property {string[]} names
 * @property {number} ply
 * @property {string | null} outcome
 * @property {string[]} results
 * @property {number[]} armies the pieces that each side began with
 * @property {boolean} aborted
 * @property {boolean} judged
 *
 * @typedef {{boards: Board[]}} Match
 *
 * @typedef {object} Bell
 * @property {number} at
 * @property {string | null} last_era
 * @property {number} play_until
 * @property {number} seconds those left for play
 * @property {number} needed
 * @property {"fits" | "tight" | "no"} fit
 *
 * @typedef {object} Seating who sits where, before the start
 * @property {{number: number, students: {id: string, name: string}[]}[]} tables
 * @property {{id: string, name: string}[]} unseated
 * @property {boolean} uneven
 *
 * @typedef {Common & {now: number, seating: Seating | null, locked: boolean, projector_only: boolean, bell: Bell | null, tables: TableSummary[], matches: Match[]}} Shared
 *
 * @typedef {object} Plan
 * @property {number | null} timer
 * @property {string} advance
 * @property {number} card_seconds
 * @property {boolean} admit_latecomers
 * @property {string[]} wait_before
 * @property {number} discussion_minutes
 * @property {number} writing_minutes
 *
 * @typedef {object} HostsOwn
 * @property {Plan} plan
 * @property {boolean} can_lengthen whether added time goes to the era too
 * @property {number[]} estimate
 * @property {number} overtime
 * @property {string[]} class_list
 * @property {string[]} absent
 * @property {{id: string, name: string}[]} former
 * @property {{id: string, name: string}[]} latecomers
 * @property {Student[]} students
 * @property {{id: string, student: string, number: number}[]} claims
 * @property {{before: number, after: number, fairness: Record<string, number>}} answers
 * @property {string | null} fault
 *
 * @typedef {Shared & HostsOwn} ConsoleView
 *
 * @typedef {import("../../../web/static/js/dom.js").Child} Child
 */

/**
 * What every part of a page works with.
 * @template View
 * @typedef {object} Context
 * @property {Facts} facts
 * @property {View} view
 * @property {() => unknown} redraw
 * @property {(id: string | null) => any} room that room's latest view, or null
 * @property {(kind: string) => any} sideRoom the same for a side room
 */

/**
 * @typedef {object} Controls
 * @property {(path: string, body?: object) => Promise<void>} send posts below the lesson's route,
 *   and closes the dialog that it was sent from
 * @property {(path: string, body: object) => Promise<void>} set the same, but the dialog stays open
 * @property {(path: string) => Promise<void>} drop deletes below it
 * @property {(title: string, content: (context: ConsoleContext) => Child, style?: string) => void} showLive opens a
 *   dialog that is redrawn with the console
 *
 * @typedef {Context<ConsoleView> & Controls & {isSteered: boolean}} ConsoleContext `isSteered` is
 *   false while a panel's screen stands for a lesson that is played elsewhere
 * @typedef {Context<StudentView>} StudentContext
 * @typedef {Context<Shared>} ProjectorContext
 *
 * @typedef {{name: string} & Record<string, string>} ListedStudent as /api/class-lists gives them
 *
 * @typedef {object} SetUpContext
 * @property {() => unknown} redraw
 * @property {() => string} equipment the name of the answer to "What will students have?"
 * @property {() => Record<string, any>} plan the form and its panels as a new lesson's body, less the class list
 * @property {(body: Record<string, any>) => unknown} showPlan
 * @property {() => Promise<ListedStudent[]>} students
 * @property {(students: ListedStudent[]) => void} showStudents
 * @property {(more?: object) => Promise<string>} open makes the lesson, and gives its console's path
 *
 * @typedef {object} Equipment an answer to "What will students have?"
 * @property {string} name
 * @property {string} label
 * @property {string} about one line, of about five words
 * @property {boolean} [needsEras] it is offered only for a game with eras
 * @property {string} action the main button's label
 * @property {(context: SetUpContext) => Promise<string | void>} begin what that button does. The
 *   page goes to the path that it gives, if any.
 *
 * @typedef {object} Seat what a game shows on a student's page
 * @property {string | null} room of their table or board
 * @property {() => Child} page while they are not playing
 * @property {Child} [place] in the bar, like the next two
 * @property {string} [news]
 * @property {Child} [tools]
 * @property {Child} [overlay]
 * @property {Child} [notice]
 *
 * @typedef {object} StudentPanel
 * @property {string} [game] names the game, if this is one's panel. Then it has the next three
 * @property {string} [styles] a part of the addresses of its style sheets
 * @property {() => Promise<(element: HTMLElement, room: string) => () => void>} [load] mounts it
 * @property {(context: StudentContext, playing: boolean, secondsOld: number) => Seat} [seat]
 * @property {(context: StudentContext) => Child} [notice] a strip above the game or page
 * @property {(context: StudentContext) => Child} [card] in the lobby and on the closing page
 * @property {(context: StudentContext) => Child} [screen] instead of the game or page
 *
 * @typedef {object} Situation what a game shows at the head of the console
 * @property {[Child, ...unknown[]]} lines a headline, and the details under it
 * @property {Child} buttons
 * @property {Era | false} [era]
 * @property {Child} [progress]
 * @property {Child} [notice]
 * @property {Child} [foot]
 *
 * @typedef {object} ConsolePanel
 * @property {string} [game] names the game, if this is one's panel. Then it has the next two
 * @property {(context: ConsoleContext) => Situation} [situation]
 * @property {(context: ConsoleContext) => Child} [places] where the class plays
 * @property {(context: ConsoleContext) => Child} [classButton] in the menu's card "Students"
 * @property {(context: ConsoleContext, student: Student) => Child} [studentFields] in their dialog
 * @property {(context: ConsoleContext) => Child} [screen] instead of the controls and the tables
 * @property {(context: ConsoleContext) => Child} [button] among the main controls, while it is the next thing to do
 * @property {(context: ConsoleContext) => Child} [section] under the controls, while it needs the host
 * @property {(context: ConsoleContext) => Child} [card] in the menu "More"
 *
 * @typedef {object} ProjectorPanel
 * @property {string} [game] names the game, if this is one's panel. Then it has a scene
 * @property {(context: ProjectorContext) => {main: Child, header?: Child} | null} [scene] or the lobby
 * @property {(context: ProjectorContext) => Child} [screen] instead of the main area
 *
 * @typedef {object} SetUpPanel
 * @property {(context: SetUpContext) => unknown} [start] once, when the form is ready
 * @property {(context: SetUpContext) => Child} [launch] beside "Open the lesson"
 * @property {Equipment[]} [equipment] more answers to "What will students have?"
 * @property {(context: SetUpContext) => Child} [aside] in the fold "Your lessons"
 * @property {(context: SetUpContext) => Child} [settings] in the fold "Help and settings"
 * @property {(context: SetUpContext) => Child} [classList] in the fold "Class list"
 * @property {(context: SetUpContext) => Child} [options] in the fold "More options"
 * @property {(context: SetUpContext, lesson: any) => Child} [earlier] in each row of "Your lessons"
 * @property {() => object} [extend] more fields of the plan
 * @property {() => Promise<object>} [opening] work to do as the lesson opens, and its fields
 */

export {};
