/* What a game gives the shell: its rules, notation, opponent and view. A program is the shell, one
 * game and one platform, joined by the linker.
 *
 * A game keeps one current position. Its sides are numbered from 0 and move in rotation. Text is
 * ASCII; a "reason" is lower case and at most 30 characters. */
#ifndef SHELL_GAME_H
#define SHELL_GAME_H

#include <stdbool.h>
#include <stdint.h>

/* The shell is compiled once for each game, whose folder holds this header. It states:
 *   GameMove                 uint8_t or uint16_t
 *   GAME_FIRST_NON_MOVE      every move is below this
 *   GAME_NO_MOVE             a value that is not below it
 *   GAME_SIDES               2 or 4; only one of two can resign
 *   GAME_MAX_PLIES           the length of the history; 256 or more for a game with saves
 *   GAME_POSITION_TEXT_SIZE  at most 201, with the terminator
 *   GAME_MOVE_TEXT_SIZE      at most 6, with the terminator
 *   GAME_PROGRESS_FILE       at most 12 characters, ending in ".you"
 * and, where they apply:
 *   GAME_STARTS_ARE_EVEN     no start is a handicap, so games from any count on the ladder
 *   GAME_PASS                a move that is legal only when no other is; the shell plays it
 *   GAME_KNOWS_CHANCES       the opponent can say how likely it is to win
 *   GAME_HAS_WARNINGS        it gives view_confirm_move (shell/core/turn.h)
 *   GAME_HAS_HANDICAPS       it gives game_swap_handicap
 *   GAME_THINKS_AHEAD        it gives ahead_ask (shell/play/ahead.h)
 *   GAME_HAS_COACH           it gives shell/study/coach.h
 *   GAME_CLOSES_TITLE        it gives view_title_close
 *   GAME_NUMBERED_LEVELS     users know levels above this by name alone, and it gives game_ladder
 *   GAME_FIRST_LEVEL         a newcomer's level, if that is not level 1
 *   GAME_HAS_FACES           it gives game_opponent_names, and a ladder page (shell/ladder/page.h)
 *   GAME_HAS_GUIDE           game_title_items begins with GAME_GUIDE_ITEM, which newcomers get
 * first GAME_IS_PUZZLES_ONLY     there are no whole games, so no players, levels, replay or saves
 */
#include "game_traits.h"
#include "shell/mode.h"

/* A win is the number of the side that won. */
enum {
    OUTCOME_FIRST_WINS,
    OUTCOME_SECOND_WINS,
    OUTCOME_DRAW = GAME_SIDES,
    OUTCOME_NONE
};

/* ---- Names ---- */

extern const char game_name[];                        /* "Quoridor"; saves carry it */
extern const char *const game_side_names[GAME_SIDES]; /* "Red", "Blue"; at most 6 characters */
extern const char *const game_level_names[];          /* from level 1; at most 8 characters */
extern const uint8_t game_level_count;                /* at most 11 */
extern const uint8_t game_default_level;              /* for hints and for the command line */

/* With GAME_NUMBERED_LEVELS: 0, and then the levels from the weakest up. */
extern const uint8_t game_ladder[];

/* With GAME_HAS_FACES: who plays each level, from level 1; at most 8 characters. */
extern const char *const game_opponent_names[];

/* ---- Rules. The shell takes a move back by rewinding and making the earlier moves again. ---- */

/* Sets the start, and the current position to it. "" is the usual start. A save gives the text in
 * capitals. Returns NULL, or the reason why it is not a position. */
const char *game_set_start(const char *text);

/* Where a new game starts: "", or the position that the game's options ask for. */
const char *game_chosen_start(void);

/* For a rematch with the sides swapped: if record.start is a handicap, gives it to the other side.
 * It may change the current position. */
void game_swap_handicap(void);

/* Sets the current position to the start. */
void game_rewind(void);

uint8_t game_mover(void);
uint8_t game_outcome(void);

/* NULL if the move is legal; otherwise the reason. */
const char *game_refusal(GameMove move);

/* Makes a legal move. Draws nothing. */
void game_make(GameMove move);

/* True if the rules offer a draw here. A draw that they impose is an outcome instead. The moves
 * that led here are record.moves[0 .. record_ply - 1]. */
bool game_offers_draw(void);

/* ---- Notation ---- */

/* The move that the whole of `text` names, in either case, legal or not. If it names none, a code
 * from GAME_FIRST_NON_MOVE up, for which game_refusal gives the reason ("no such rank"). */
GameMove game_parse_move(const char *text);

/* May use a buffer that the next call reuses. Must not depend on the current position. */
const char *game_format_move(GameMove move);

/* ---- Opponent ---- */

/* A legal move for the mover; the position is left as it was. The same game, level and seed must
 * give the same move. Only the play mode calls it, and it calls thinking_report
 * (shell/core/thinking.h) several times a second. */
GameMove game_choose_move(uint8_t level, uint16_t seed);

/* With GAME_KNOWS_CHANCES: the mover's, in per cent, by the search under way or the last one; or
 * GAME_NO_CHANCE if that has searched nothing. game_search_hint follows game_choose_move, and
 * searches its move if it came from a book or was forced. */
#define GAME_NO_CHANCE UINT8_MAX
uint8_t game_chance(void);
void game_search_hint(uint8_t level);

/* Memory that the shell may overwrite between searches, such as a hash table. It holds a game
 * while its file is checked, so it is aligned as a GameMove. */
#define GAME_SCRATCH_SIZE (GAME_MAX_PLIES * sizeof(GameMove) + GAME_POSITION_TEXT_SIZE)
extern uint8_t *const game_scratch;

/* ---- The game's own commands ---- */

/* Menu items (see shell/core/menu.h) added to the title's menu and to the one during play; may be
 * "". The shell keeps the keys +, -, d, l, m, n, p, q, r, s, t, u, x and y. Any key that is not in
 * the menu begins a typed move. */
extern const char game_title_items[];
extern const char game_play_items[];
#define GAME_GUIDE_ITEM "fFirst game\n"

/* With GAME_HAS_COACH: items for the menus of play and of the replay. */
#ifdef GAME_HAS_COACH
extern const char game_coach_items[];
#else
#define game_coach_items ""
#endif

/* Returns the mode that one of those items needs, or does it at once and returns NEXT_HOME. */
Next game_command(uint8_t key);

/* ---- View. It owns the screen apart from the message line and the key line, and lends the side
 * panel to menus. Its list of moves reads shell/core/record.h. ---- */

/* Draws the title screen. It may move the title's menu with menu_place. */
void view_title(void);

/* Called as the title's mode ends, to put back what it borrowed. */
void view_title_close(void);

/* Draws the board and the panel on a screen that may hold anything. */
void view_open(void);

/* Draws the whole panel, after a menu has covered it. */
void view_panel(void);

/* Draws what has changed, after any change to the position or the record. */
void view_update(void);

/* Called just before a move is made in sight of the player, a pass too: starts its animation and
 * sound. */
void view_move(GameMove move);

/* The game has just ended with this outcome: celebrate. */
void view_finish(uint8_t outcome);

/* Shows the cursor for a person's turn, on a sensible move; hides it, with its marks. */
void view_cursor_show(void);
void view_cursor_hide(void);

/* Puts the cursor on a move, to show a hint. */
void view_cursor_point(GameMove move);

/* Takes a cursor key, Space or Return. Returns the move that Return chose, legal or not, or else
 * GAME_NO_MOVE. The shell clears the message line first; the view may say there
 * (shell/core/message.h) what the cursor's move would do, or why it is refused. */
GameMove view_cursor_key(uint8_t key);

/* With GAME_THINKS_AHEAD: the move under the cursor if it is legal, or else GAME_NO_MOVE. */
GameMove view_cursor_move(void);

/* The prompt (shell/core/prompt.h) during a person's turn. */
extern const char view_cursor_keys[];

#endif
