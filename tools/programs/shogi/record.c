#include "shogi/record.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "commands/rules.h"
#include "shogi/import/entry.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"
#include "shogi/rules/set_up.h"

static bool is_move_shaped(const char *word) {
    size_t length = strlen(word);

    return length >= 4 && length <= MOVE_TEXT_SIZE && isdigit((unsigned char)word[2]) &&
           (word[1] == '*' || (isdigit((unsigned char)word[0]) && isalpha((unsigned char)word[1])));
}

/* A slip in it is then reported, where a stricter test would pass it over as a title. */
static bool is_position(const char *line) {
    unsigned slashes = 0;

    take(&line, "position ");
    if (strcmp(line, "startpos") == 0) {
        return true;
    }
    for (; *line; ++line) {
        slashes += *line == '/';
    }
    return slashes >= BOARD_SIZE - 3;
}

static const char *set_start(const char *text) {
    take(&text, "position ");
    take(&text, "sfen ");
    return position_from_sfen(*text && strcmp(text, "startpos") != 0 ? text : START_SFEN);
}

static const char *set_problem(const char *text) {
    const char *reason = set_start(text);

    if (reason) {
        return reason;
    }
    give_defender_the_rest();
    return problem_fault();
}

static const char *parse(int notation, const char *word, uint16_t *move) {
    (void)notation;
    *move = move_from_text(word);
    return *move == NO_MOVE ? "not a move" : NULL;
}

static const char *make_if(uint8_t verdict, Move move) {
    if (verdict == MOVE_LEGAL) {
        make_move(move);
    }
    return refusal_text(verdict);
}

static const char *make(uint16_t move) {
    return make_if(judge_move(move), move);
}

static const char *make_in_problem(uint16_t move) {
    return make_if(judge_problem_move(move), move);
}

static const char *const side_names[] = {"Sente", "Gote", NULL};
#define DIALECT                                                                                    \
    { "Shogi", is_move_shaped, is_position, side_names, "+*" }

const Rules shogi_rules = {DIALECT, NULL, set_start, parse, make, move_to_text};
const Rules problem_rules = {DIALECT, NULL, set_problem, parse, make_in_problem, move_to_text};

static const Transcript *play_record(const char *path, const char *written) {
    static Transcript transcript;
    Problem problem;
    Text text;

    if (!(written ? text_decode(&text, written, strlen(written), &problem)
                  : text_read_file(&text, path, &problem)) ||
        !transcript_scan(&transcript, &text, &shogi_rules.dialect, &problem) ||
        !transcript_play(&transcript, &shogi_rules, ANY_NOTATION, &problem)) {
        fail_with(path, &problem);
    }
    text_free(&text);
    return &transcript;
}

const Transcript *read_record(const char *path) {
    return play_record(path, NULL);
}

const Transcript *read_record_or_kif(const char *path) {
    char *tags = kif_as_tags(path);
    const Transcript *transcript = play_record(path, tags);

    free(tags);
    return transcript;
}

static uint8_t turned_square(uint8_t square) {
    return (uint8_t)(FIRST_SQUARE + LAST_SQUARE - square);
}

bool turn_for_attacker(void) {
    const Position before = position;

    if (position.mover == SENTE || is_in_check()) {
        return false;
    }
    for (uint8_t square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        uint8_t piece = before.cells[turned_square(square)];

        position.cells[square] = KIND_OF(piece) ? OTHER(piece) : piece;
    }
    memcpy(position.in_hand + SENTE, before.in_hand + GOTE, GOLD + 1);
    memcpy(position.in_hand + GOTE, before.in_hand + SENTE, GOLD + 1);
    position.mover = SENTE;
    position_settle();
    return true;
}

Move turned_move(Move move) {
    uint8_t from = MOVE_FROM(move);

    return MOVE(IS_HAND(from) ? from : turned_square(from),
                turned_square(MOVE_TO(move)) | (move & PROMOTES));
}

void write_moves(FILE *out, const Move *moves, unsigned count) {
    for (unsigned i = 0; i < count; ++i) {
        fprintf(out, "%s%s", i ? " " : "", move_to_text(moves[i]));
    }
}

const char *status_text(const Transcript *written) {
    Move moves[MAX_MOVES];
    bool is_gote = position.mover == GOTE;

    /* A side with no king and no move has merely run out of pieces. */
    bool is_mated = position.own_king && list_moves(moves) == moves;

    return status_in_words(is_gote, is_mated ? !is_gote : OUTCOME_NONE, written);
}
