/* The rules of a problem, in the form that the shell asks for. */
#include "shell/game.h"

#include <string.h>

#include "shell/core/message.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "shogi/game/start.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"
#include "shogi/rules/set_up.h"
#include "shogi/solver/futile.h"
#include "shogi/solver/mate.h"
#include "shogi/view/help.h"
#include "shogi/view/table.h"

#if GAME_MAX_PLIES < MAX_MOVES
#error "the view lists moves in game_scratch"
#endif

const char game_name[] = "Tsume shogi";
const char *const game_side_names[GAME_SIDES] = {"Sente", "Gote"};
const char game_title_items[] = "pProblems\nsSet up\nhHow to play\nkPiece style\n";

static GameMove scratch[GAME_SCRATCH_SIZE / sizeof(GameMove)];
uint8_t *const game_scratch = (uint8_t *)scratch;

static Position start;

const GameMove *book_line;
uint8_t book_plies;

void start_here(void) {
    book_plies = 0;
    memcpy(&start, &position, sizeof start);
}

const char *game_set_start(const char *text) {
    const char *reason;

    reason = NULL;
    if (*text) {
        reason = position_from_sfen(text);
        if (!reason) {
            give_defender_the_rest();
            reason = problem_fault();
        }
    }
    if (reason || !*text) {
        position_from_sfen(START_SFEN);
    }
    start_here();
    return reason;
}

void game_rewind(void) {
    memcpy(&position, &start, sizeof position);
}

uint8_t game_mover(void) {
    return position.mover == GOTE;
}

/* A book's own solution stands, even where our rule would count an interposition. */
static bool is_mate(void) {
    if (!can_only_interpose()) {
        return false;
    }
    if (book_plies && record_ply == book_plies &&
        !memcmp(record.moves, book_line, book_plies * sizeof(GameMove))) {
        return true;
    }
    return mate_length(0) == 0;
}

uint8_t game_outcome(void) {
    if (position.mover == GOTE) {
        return is_mate() ? OUTCOME_FIRST_WINS : OUTCOME_NONE;
    }
    return has_check() ? OUTCOME_NONE : OUTCOME_SECOND_WINS;
}

const char *game_refusal(GameMove move) {
    if (move == NO_MOVE) {
        return "type 2c2b+, or *g2b to drop";
    }
    return refusal_text(judge_problem_move(move));
}

void game_make(GameMove move) {
    make_move(move);
}

GameMove game_parse_move(const char *text) {
    return move_from_text(text);
}

const char *game_format_move(GameMove move) {
    return move_to_text(move);
}

bool mate_report(uint8_t plies, uint8_t progress) {
    bool must_stop;

    must_stop = thinking_report(progress, plies, GAME_NO_MOVE);
    /* This fills the line, so that it is dropped until the bar is next drawn afresh. */
    message_add(" trying mate in ");
    message_add_number(plies | 1U);
    message_add("       ");
    return must_stop;
}

Next game_command(uint8_t key) {
    switch (key) {
    case 'p':
        return NEXT(MODE_PUZZLES, 0);
    case 's':
        return NEXT(MODE_SET_UP, 0);
    case 'h':
        help_show();
        break;
    default:
        table_change_style();
    }
    return NEXT_HOME;
}
