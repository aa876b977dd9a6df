#include "record/reading.h"

#include <ctype.h>
#include <string.h>

/* How far a record gets in one notation. */
typedef struct {
    uint16_t moves[RECORD_MAX_PLIES];
    uint16_t words[RECORD_MAX_PLIES + 1]; /* where each was written, and then the refused one */
    unsigned count;
    int notation;
    const char *refusal; /* NULL if all are legal */
} Reading;

/* Plays the whole of `word`, or after a move number its longest start that is a move: "1.d1f9".
 * Returns what is left. */
static const char *play_word(Reading *reading, const Rules *rules, const char *word, bool may_cut) {
    size_t length = strlen(word);
    uint16_t move = 0;

    reading->refusal = rules->parse(reading->notation, word, &move);
    while (reading->refusal && may_cut && --length) {
        char start[WORD_MAX + 1];

        snprintf(start, sizeof start, "%.*s", (int)length, word);
        if (isalpha((unsigned char)word[length]) &&
            !rules->parse(reading->notation, start, &move)) {
            reading->refusal = NULL;
        }
    }
    if (!reading->refusal) {
        reading->refusal = reading->count == RECORD_MAX_PLIES ? TOO_LONG : rules->make(move);
    }
    if (!reading->refusal) {
        reading->moves[reading->count++] = move;
    }
    return word + length;
}

static Reading try_notation(const Transcript *written, const Rules *rules, int notation) {
    Reading reading = {.notation = notation};

    rules->set_start(transcript_value(written, "Position"));
    for (uint16_t i = 0; i < written->move_count && !reading.refusal; ++i) {
        for (const char *rest = written->moves[i].word.text; *rest && !reading.refusal;) {
            reading.words[reading.count] = i;
            rest = play_word(&reading, rules, rest, written->moves[i].follows_number);
        }
    }
    return reading;
}

/* Picks the notation that gets furthest, the earliest on a tie. If two give legal games that
 * differ, and neither is ours, the reading stops where they part. */
static Reading best_reading(const Transcript *written, const Rules *rules, char *doubt,
                            size_t size) {
    Reading best = try_notation(written, rules, 0);

    for (int next = 1;
         (best.refusal || best.notation) && rules->notations && rules->notations[next]; ++next) {
        Reading other = try_notation(written, rules, next);

        if (best.refusal) {
            best = !other.refusal || other.count > best.count ? other : best;
        } else if (!other.refusal && memcmp(other.moves, best.moves, sizeof best.moves) != 0) {
            snprintf(doubt, size, "could be %s or %s: use --from", rules->notations[best.notation],
                     rules->notations[next]);
            for (best.count = 0; best.moves[best.count] == other.moves[best.count];) {
                ++best.count;
            }
            best.refusal = doubt;
            best.notation = 0;
            break;
        }
    }
    return best;
}

bool transcript_play(Transcript *written, const Rules *rules, int notation, Problem *problem) {
    const Tag *start = transcript_tag(written, "Position");
    const char *reason = rules->set_start(start ? start->value : "");
    char doubt[80];
    Reading reading;

    if (start && reason) {
        return refuse(problem, start->line, "position \"%.80s\": %s", start->value, reason);
    }
    reading = notation == ANY_NOTATION ? best_reading(written, rules, doubt, sizeof doubt)
                                       : try_notation(written, rules, notation);
    if (reading.refusal) {
        const WrittenMove *move = &written->moves[reading.words[reading.count]];

        return refuse(problem, move->line, "move %u, %s: %s%s%s%s", reading.count + 1,
                      move->word.text, reading.refusal, reading.notation ? " (read as " : "",
                      reading.notation ? rules->notations[reading.notation] : "",
                      reading.notation ? ")" : "");
    }
    try_notation(written, rules, reading.notation);
    written->move_count = reading.count;
    for (unsigned i = reading.count; i--;) {
        written->moves[i] = written->moves[reading.words[i]];
        written->moves[i].move = reading.moves[i];
        if (i + 1 < reading.count && reading.words[i + 1] == reading.words[i]) {
            written->moves[i].comment = NULL;
        }
    }
    return true;
}
