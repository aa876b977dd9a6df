/* Records of shogi are whole games, where shell/game.h has only the rules of a problem. */
#include <ctype.h>
#include <string.h>

#include "pc_game.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"

const uint8_t game_deepest_count = 12;

static bool is_move_shaped(const char *word) {
    size_t length = strlen(word);

    return length >= 4 && length <= MOVE_TEXT_SIZE && isdigit((unsigned char)word[2]) &&
           (word[1] == '*' || (isdigit((unsigned char)word[0]) && isalpha((unsigned char)word[1])));
}

static const char *after(const char *text, const char *word) {
    return strncmp(text, word, strlen(word)) == 0 ? text + strlen(word) : text;
}

/* A slip in it is then reported, where a stricter test would pass it over as a title. */
static bool is_position(const char *line) {
    unsigned slashes = 0;

    for (const char *at = line; *at; ++at) {
        slashes += *at == '/';
    }
    return slashes >= BOARD_SIZE - 3 || strcmp(after(line, "position "), "startpos") == 0;
}

static const char *our_position(const char *text) {
    text = after(after(text, "position "), "sfen ");
    return *text && strcmp(text, "startpos") != 0 ? text : START_SFEN;
}

static const char *parse(int notation, const char *word, GameMove *move) {
    (void)notation;
    *move = move_from_text(word);
    return *move == NO_MOVE ? "not a move" : NULL;
}

static const char *refusal(GameMove move) {
    return refusal_text(judge_move(move));
}

/* A side with no king and no move has merely run out of pieces. */
static uint8_t outcome(void) {
    Move moves[MAX_MOVES];

    if (!position.own_king || list_moves(moves) != moves) {
        return OUTCOME_NONE;
    }
    return position.mover == GOTE ? OUTCOME_FIRST_WINS : OUTCOME_SECOND_WINS;
}

const PcGame pc_game = {
    .position = position_to_sfen,
    .is_move_shaped = is_move_shaped,
    .is_position = is_position,
    .notations = (const char *const[]){"usi", NULL},
    .marks = "+*",
    .parse = parse,
    .our_position = our_position,
    .set_start = position_from_sfen,
    .refusal = refusal,
    .outcome = outcome,
    .list_moves = list_moves,
};

// NOLINTNEXTLINE(misc-no-recursion)
uint64_t count_leaves(uint32_t depth) {
    Move list[MAX_MOVES];
    const Move *end = list_moves(list);
    uint64_t count = 0;

    if (depth <= 1) {
        return depth ? (uint64_t)(end - list) : 1;
    }
    for (const Move *move = list; move < end; ++move) {
        uint8_t taken = make_move(*move);

        count += count_leaves(depth - 1);
        unmake_move(*move, taken);
    }
    return count;
}
