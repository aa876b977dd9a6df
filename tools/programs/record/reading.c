#include "record/reading.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "record/turns.h"
#include "record/walls.h"

/* How far a record gets in one notation. */
typedef struct {
    GameMove moves[RECORD_MAX_PLIES];
    uint16_t words[RECORD_MAX_PLIES + 1]; /* where each was written, and then the refused one */
    uint8_t movers[RECORD_MAX_PLIES + 1];
    unsigned count;
    int notation;
    const char *refusal; /* NULL if all are legal */
} Reading;

const char *read_start(const char *text, Rulebook rules) {
    const char *reason;

    *record.start = '\0';
    record_clear();
    text = pc_game.our_position ? pc_game.our_position(text) : text;
    reason = (rules == AS_GAME && pc_game.set_start ? pc_game.set_start : game_set_start)(text);
    if (reason || !*text) {
        return reason;
    }
    snprintf(record.start, sizeof record.start, "%s", pc_game.position());
    return strcmp(record.start, pc_game.position()) == 0 ? NULL : "too long";
}

static const char *parse(int notation, const char *word, GameMove *move) {
    if (pc_game.parse) {
        return pc_game.parse(notation, word, move);
    }
    *move = game_parse_move(word);
    return *move >= GAME_FIRST_NON_MOVE ? game_refusal(*move) : NULL;
}

static const char *refusal(GameMove move, Rulebook rules) {
    if (record_is_full()) {
        return TOO_LONG;
    }
    return (rules == AS_GAME && pc_game.refusal ? pc_game.refusal : game_refusal)(move);
}

/* Plays the whole of `word`, or after a move number its longest start that is a move: "1.d1f9".
 * Returns what is left. */
static const char *play_word(Reading *reading, Rulebook rules, const char *word, bool may_cut) {
    size_t length = strlen(word);
    GameMove move = 0;

    reading->refusal = parse(reading->notation, word, &move);
    while (reading->refusal && may_cut && --length) {
        char start[WORD_MAX + 1];

        snprintf(start, sizeof start, "%.*s", (int)length, word);
        if (isalpha((unsigned char)word[length]) && !parse(reading->notation, start, &move)) {
            reading->refusal = NULL;
        }
    }
    if (!reading->refusal) {
        reading->refusal = refusal(move, rules);
    }
    if (!reading->refusal) {
        reading->moves[reading->count++] = move;
        record_add(move);
    }
    return word + length;
}

static Reading try_notation(const Transcript *written, Rulebook rules, int notation) {
    Reading reading = {.notation = notation};

    read_start(transcript_value(written, "Position"), rules);
    for (uint16_t i = 0; i < written->move_count && !reading.refusal; ++i) {
        for (const char *rest = written->moves[i].word.text; *rest && !reading.refusal;) {
            reading.words[reading.count] = i;
            reading.movers[reading.count] = game_mover();
            rest = play_word(&reading, rules, rest, written->moves[i].follows_number);
        }
    }
    return reading;
}

/* Picks the notation that gets furthest, the earliest on a tie. If two give legal games that
 * differ, and neither is ours, the reading stops where they part. */
static Reading best_reading(const Transcript *written, Rulebook rules, char *doubt, size_t size) {
    Reading best = try_notation(written, rules, 0);

    for (int next = 1; (best.refusal || best.notation) && pc_game.notations[next]; ++next) {
        Reading other = try_notation(written, rules, next);

        if (best.refusal) {
            best = !other.refusal || other.count > best.count ? other : best;
        } else if (!other.refusal && memcmp(other.moves, best.moves, sizeof best.moves) != 0) {
            snprintf(doubt, size, "could be %s or %s: use --from", pc_game.notations[best.notation],
                     pc_game.notations[next]);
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

/* Holds the legal moves to what is written around them. A wall that passes for a square is the
 * likely cause of a refusal, so the refused move is tried for that too. */
static bool check_clues(Source source, const Transcript *written, const Reading *reading,
                        Problem *problem) {
    static Ply plies[RECORD_MAX_PLIES + 1];
    const unsigned count = reading->count + (reading->refusal != NULL);

    for (unsigned i = 0; i < count; ++i) {
        const WrittenMove *move = &written->moves[reading->words[i]];
        const char *modern = i < reading->count && game_has_walls()
                                 ? game_format_move(reading->moves[i])
                                 : move->word.text;

        plies[i] = (Ply){move->word.text,    move->comment,
                         move->clues,        move->line,
                         reading->movers[i], game_has_walls() && strlen(modern) == strlen("e3")};
        if (i && reading->words[i - 1] == reading->words[i]) {
            plies[i].clues = (Clues){.is_bracketed = move->clues.is_bracketed};
            plies[i - 1].comment = NULL;
        }
    }
    return check_walls(source, written, plies, count, problem) &&
           check_turns(source, written, plies, reading->count, problem);
}

/* Two moves that were run together become two entries. */
static bool play(Transcript *written, const Text *text, Rulebook rules, int notation,
                 Problem *problem) {
    const Tag *start = transcript_tag(written, "Position");
    const char *reason = read_start(start ? start->value : "", rules);
    char doubt[80];
    Reading reading;

    if (start && reason) {
        return refuse(problem, start->line, "position \"%.80s\": %s", start->value, reason);
    }
    reading = notation == ANY_NOTATION ? best_reading(written, rules, doubt, sizeof doubt)
                                       : try_notation(written, rules, notation);
    if (!check_clues((Source){text, strchr(text->plain, '\0')}, written, &reading, problem)) {
        return false;
    }
    if (reading.refusal) {
        const WrittenMove *move = &written->moves[reading.words[reading.count]];

        return refuse(problem, move->line, "move %u, %s: %s%s%s%s", reading.count + 1,
                      move->word.text, reading.refusal, reading.notation ? " (read as " : "",
                      reading.notation ? pc_game.notations[reading.notation] : "",
                      reading.notation ? ")" : "");
    }
    try_notation(written, rules, reading.notation);
    written->move_count = reading.count;
    for (unsigned i = reading.count; i--;) {
        written->moves[i] = written->moves[reading.words[i]];
        if (i + 1 < reading.count && reading.words[i + 1] == reading.words[i]) {
            written->moves[i].comment = NULL;
        }
    }
    return true;
}

uint8_t board_outcome(void) {
    return (pc_game.outcome ? pc_game.outcome : game_outcome)();
}

bool read_record(Transcript *written, const Text *text, int notation, Rulebook rules,
                 Problem *problem) {
    if (!transcript_scan(written, text, problem)) {
        return false;
    }
    if (!play(written, text, rules, notation, problem)) {
        transcript_free(written);
        return false;
    }
    if (written->result != OUTCOME_NONE && board_outcome() != OUTCOME_NONE) {
        written->result = board_outcome(); /* the board outranks what was written */
    }
    return true;
}

const char *status_in_words(const Transcript *written) {
    static char status[64];
    bool is_over = board_outcome() != OUTCOME_NONE;
    uint8_t result = is_over ? board_outcome() : written->result;
    const char *more = is_over || result == OUTCOME_NONE ? "" : ", as recorded";
    const char *name;

    if (result == OUTCOME_DRAW) {
        return is_over ? "drawn" : "drawn, as recorded";
    }
#ifndef GAME_IS_PUZZLES_ONLY
    if (result == OUTCOME_NONE && game_offers_draw()) {
        more = "; third repetition, so a draw is offered";
    }
#endif
    name = game_side_names[result == OUTCOME_NONE ? game_mover() : result];
    snprintf(status, sizeof status, "%c%s %s%s", name[1] ? tolower(name[0]) : name[0], name + 1,
             result == OUTCOME_NONE ? "to move" : "wins", more);
    return status;
}
