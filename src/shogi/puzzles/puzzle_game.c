/* The words of the puzzle mode. */
#include "shell/puzzles/puzzle_game.h"

#include <string.h>

#include "shell/core/message.h"
#include "shell/core/record.h"
#include "shell/puzzles/puzzle.h"
#include "shogi/game/start.h"
#include "shogi/notation/names.h"
#include "shogi/puzzles/defence.h"
#include "shogi/rules/lists.h"
#include "shogi/view/scene.h"

const char *const game_book_names[] = {"shogi.book", NULL};
const char game_puzzle_items[] = "kPiece style\nhHow to play\n";

static char words[sizeof "Give up the promoted knight"];

const char *game_puzzle_task(uint8_t plies) {
    strcpy(words, plies < 10 ? "Mate in " : "Mate ");
    return strcat(words, number_text(plies));
}

const char *game_puzzle_hint(void) {
    uint8_t from;

    from = MOVE_FROM(puzzle.solution[0]);
    strcpy(words, "Drop the ");
    if (!IS_HAND(from)) {
        strcpy(words, "Move the ");
        from = KIND_OF(position.cells[from]);
    }
    if (puzzle.plies != 1 && MOVE_TO(puzzle.solution[0]) == MOVE_TO(puzzle.solution[1])) {
        strcpy(words, "Give up the ");
    }
    return strcat(words, kind_names[from]);
}

void game_puzzle_remark(void) {
    Move move;

    if (!record_ply) {
        book_line = puzzle.solution;
        scene_plies = book_plies = puzzle.plies;
        view_panel();
        message_show("No. ");
        message_add(puzzle.number);
        message_add(". ");
        message_add(game_puzzle_task(puzzle.plies));
        if (puzzle.author[0]) {
            message_add(". By ");
            message_add(puzzle.author);
        }
    } else if (record_ply <= puzzle.plies && game_outcome() == OUTCOME_FIRST_WINS &&
               has_evasion()) {
        message_add(" To block is futile");
    } else if (defence_has_escaped) {
        move = record.moves[record_ply - 1];
        message_clear();
        message_add_move(move);
        if (game_outcome() == OUTCOME_SECOND_WINS) {
            message_add(" escapes: you have no check left");
        } else {
            message_add(" escapes. Try on, or undo");
        }
    }
    defence_has_escaped = false;
}
