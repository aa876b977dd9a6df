/* transcript GAMES [START]: plays seeded games, some moves at random and some by each level, and
 * prints all that the game says on the way. Built natively and for sim65, and the two must print
 * the same. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shell/core/thinking.h"
#include "shell/game.h"
#include "small-game/small_game.h"

#define LONGEST_GAME 60

static uint16_t sum;
static uint8_t legal[GAME_FIRST_NON_MOVE];
static uint8_t legal_count;

static void add_to_sum(uint8_t byte) {
    sum *= 31;
    sum += byte;
}

bool thinking_report(uint8_t progress, uint8_t depth, uint8_t best) {
    add_to_sum(progress);
    add_to_sum(depth);
    add_to_sum(best);
    return false;
}

static void judge_every_byte(void) {
    uint8_t move;
    const char *reason;

    legal_count = 0;
    move = 0;
    do {
        reason = game_refusal(move);
        if (reason) {
            add_to_sum((uint8_t)strlen(reason));
        } else {
            legal[legal_count] = game_parse_move(game_format_move(move));
            add_to_sum(legal[legal_count]);
            ++legal_count;
        }
    } while (++move);
}

/* The first games have no random moves, so they run to a natural end. */
static void play_game(uint8_t game, const char *start) {
    static char text[GAME_POSITION_TEXT_SIZE];
    uint8_t ply, level, move;

    game_set_start(start);
    level = (uint8_t)(game % game_level_count + 1);
    for (ply = 0; ply != LONGEST_GAME && game_outcome() == OUTCOME_NONE; ++ply) {
        judge_every_byte();
        memcpy(text, game_format_position(), strlen(game_format_position()) + 1);
        if (game >= game_level_count && sum % 3 != 0) {
            if (game_set_start(text)) {
                exit(EXIT_FAILURE);
            }
            move = legal[sum / 3 % legal_count];
        } else {
            move = game_choose_move(level, game);
        }
        printf("%s: %u moves, %s, sum %u\n", text, legal_count, game_format_move(move), sum);
        game_make(move);
    }
    printf("outcome %u\n", game_outcome());
}

int main(int argc, char **argv) {
    uint8_t game, games;

    if (argc < 2) {
        return EXIT_FAILURE;
    }
    games = (uint8_t)strtol(argv[1], NULL, 10);
    for (game = 0; game != games; ++game) {
        play_game(game, argc > 2 ? argv[2] : "");
    }
    return EXIT_SUCCESS;
}
