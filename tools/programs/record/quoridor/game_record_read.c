#include "record/quoridor/game_record.h"

#include <string.h>

#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/notation/refusal_text.h"

static const Dialect quoridor = {"Quoridor", is_shaped_like_a_move};

/* How far a record gets in one notation. */
typedef struct {
    Move moves[RECORD_MAX_PLIES];
    uint16_t count;
    const char *refusal; /* of the next move; NULL if all are legal */
} Reading;

static void try_notation(Reading *reading, const GameRecord *game, Notation notation) {
    position = game->start;
    reading->refusal = NULL;
    for (reading->count = 0; reading->count < game->written.move_count; ++reading->count) {
        uint8_t move = notation_parse(notation, game->written.moves[reading->count].word);
        Verdict verdict;

        if (IS_TEXT_ERROR(move)) {
            reading->refusal = text_error_reason(move);
            return;
        }
        verdict = judge_move(move);
        if (verdict != MOVE_LEGAL) {
            reading->refusal = refusal_text(verdict);
            return;
        }
        make_move(move);
        reading->moves[reading->count] = move;
    }
}

static bool refuse_ambiguity(const GameRecord *game, const Reading *readings, Notation one,
                             Notation other, Problem *problem) {
    char reason[80];
    unsigned index = 0;

    while (readings[one].moves[index] == readings[other].moves[index]) {
        ++index;
    }
    snprintf(reason, sizeof reason, "could be %s or %s: use --from", notation_names[one],
             notation_names[other]);
    return refuse_move(problem, &game->written, index, reason);
}

/* Picks the notation that gets furthest, the earliest on a tie. False if two give legal games that
 * differ, unless one of them is modern. */
static bool detect_notation(Notation *found, const GameRecord *game, Problem *problem) {
    Reading readings[NOTATION_COUNT];

    *found = NOTATION_MODERN;
    try_notation(&readings[NOTATION_MODERN], game, NOTATION_MODERN);
    for (Notation next = NOTATION_PREFIX; readings->refusal && next < NOTATION_COUNT; ++next) {
        const Reading *best = &readings[*found];

        try_notation(&readings[next], game, next);
        if (readings[next].count > best->count) {
            *found = next;
        } else if (!readings[next].refusal &&
                   memcmp(readings[next].moves, best->moves, best->count) != 0) {
            return refuse_ambiguity(game, readings, *found, next, problem);
        }
    }
    return true;
}

static bool set_start(GameRecord *game, Problem *problem) {
    const Tag *tag = transcript_tag(&game->written, "Position");
    const char *reason = NULL;

    position_reset();
    if (tag && *tag->value) {
        reason = position_from_text(tag->value);
    }
    game->start = position;
    return !reason || refuse(problem, tag->line, "position \"%.80s\": %s", tag->value, reason);
}

static bool judge_transcript(GameRecord *game, Notation from, Problem *problem) {
    Reading reading;

    if (!set_start(game, problem) ||
        (from == NOTATION_ANY && !detect_notation(&from, game, problem))) {
        return false;
    }
    try_notation(&reading, game, from);
    if (reading.refusal) {
        char reason[80];

        snprintf(reason, sizeof reason, from == NOTATION_MODERN ? "%s" : "%s (read as %s)",
                 reading.refusal, notation_names[from]);
        return refuse_move(problem, &game->written, reading.count, reason);
    }
    if (winner() != NOBODY && game->written.result != OUTCOME_NONE) {
        game->written.result = winner(); /* the board outranks what was written */
    }
    game->count = reading.count;
    memcpy(game->moves, reading.moves, reading.count);
    return true;
}

/* A file that is just a position string, as `check` prints it. No list of moves ends that way. */
static bool scan_bare_position(Transcript *written, const Text *text) {
    const char *start = text->plain + strspn(text->plain, " \n");
    const char *end = line_end(start);
    const char *hands = start;
    int length = 0;

    for (int slashes = 0; slashes < 3; ++slashes) {
        hands += strcspn(hands, "/\n");
        if (*hands++ != '/') {
            return false;
        }
    }
    if (sscanf(hands, " %*[0-9] %*[0-9] / %*[0-9] %n", &length) != 0 || !length || hands[length]) {
        return false;
    }
    *written = (Transcript){.tag_count = 1, .result = OUTCOME_NONE};
    written->tags[0] =
        (Tag){copy_text("Position", strlen("Position")), text_original(text, start, end), 0};
    return true;
}

bool game_record_scan(GameRecord *game, const Text *text, Notation from, Problem *problem) {
    if (!scan_bare_position(&game->written, text) &&
        !transcript_scan(&game->written, text, &quoridor, problem)) {
        return false;
    }
    if (!judge_transcript(game, from, problem)) {
        transcript_free(&game->written);
        return false;
    }
    return true;
}

bool game_record_read_file(GameRecord *game, const char *path, Notation from, Problem *problem) {
    Text text;
    bool is_legal;

    if (!text_read_file(&text, path, problem)) {
        return false;
    }
    is_legal = game_record_scan(game, &text, from, problem);
    text_free(&text);
    return is_legal;
}

PlayedGame game_record_played(const GameRecord *game) {
    return (PlayedGame){&game->start, game->moves, game->count};
}
