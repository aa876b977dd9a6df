/* Quoridor's side of the puzzle book. */
#include "shell/puzzles/puzzle_game.h"

#include <string.h>

#include "quoridor/engine/level.h"
#include "quoridor/game/played.h"
#include "quoridor/rules/position.h"
#include "shell/core/message.h"
#include "shell/core/record.h"
#include "shell/core/text.h"
#include "shell/puzzles/puzzle.h"

#define MASTER 5

/* "puzzles" is a player's own book. */
const char *const game_book_names[] = {"puzzles", "corridor.book", NULL};

const uint8_t game_puzzle_level = MASTER;
const char game_puzzle_items[] = "wShow routes\n";
const char game_puzzle_keys[] = ON_SPACE("") ON_RETURN("play") ON_KEY("t", "hint") ON_MENU("menu")
    FOR_STICK ON_RETURN("play") ON_SPACE("") ON_MENU("menu");

GameMove game_puzzle_move(uint16_t seed) {
    played.count = record_ply;
    if (!level_begin_choice(MASTER, seed)) {
        return engine_status.best;
    }
    return level_choose(&played);
}

const char *game_puzzle_task(uint8_t plies) {
    static char text[sizeof "10 moves"];
    uint8_t moves;

    moves = (uint8_t)((uint8_t)(plies + 1) / 2);
    return strcat(strcpy(text, number_text(moves)), moves == 1 ? " move" : " moves");
}

const char *game_puzzle_hint(void) {
    if (IS_WALL(puzzle.solution[0])) {
        return "Place a wall";
    }
    return "Move your pawn";
}

/* Only one first move wins. A later move may be as good as the book's, and play will tell. */
bool game_puzzle_is_missed(void) {
    return record_ply == 1;
}

/* After the answer to a wrong move in a middle game: the chance that is left, and the key's. */
void game_puzzle_remark(void) {
    uint8_t left;

    if (!puzzle.is_judged || record_ply != 2 || !engine_status.depth) {
        return;
    }
    left = (uint8_t)(100 - game_chance());
    record_seek(0);
    engine_analyse(MASTER, puzzle.solution[0]);
    record_seek(2);
    message_show(game_format_move(record.moves[1]));
    message_add(" leaves you ");
    message_add_percent(left);
    if (engine_status.depth && game_chance() > left) {
        message_add(". Best play: ");
        message_add_percent(game_chance());
    }
}
