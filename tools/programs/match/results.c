#include "match/results.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/progress.h"
#include "record/reading.h"
#include "record/text_file.h"

typedef struct {
    char text[PATH_MAX];
} Line;

static Line record_path(const Match *match, unsigned number, const char *extension) {
    Line path;

    snprintf(path.text, sizeof path.text, "%s/game-%04u.%s", match->folder, number, extension);
    return path;
}

static void add_to_fingerprint(uint32_t *fingerprint, const char *text) {
    do {
        *fingerprint = (*fingerprint ^ (uint8_t)*text) * 16777619U; /* FNV-1a */
    } while (*text++);
}

/* All that decides a game, apart from its number. */
static Line settings(const Match *match) {
    uint32_t fingerprint = 2166136261U;
    Line line;

    add_to_fingerprint(&fingerprint, match->commands[0]);
    add_to_fingerprint(&fingerprint, match->commands[1]);
    snprintf(line.text, sizeof line.text, "seed %u, opening %u, max-plies %u, programs %08x",
             match->seed, match->opening_plies, match->max_plies, fingerprint);
    return line;
}

static void write_game(FILE *out, const Match *match, const MatchGame *game) {
    static Transcript written;

    write_tag(out, "Match", settings(match).text);
    write_tag(out, "Red", match->commands[program_playing(game->number, RED)]);
    write_tag(out, "Blue", match->commands[program_playing(game->number, BLUE)]);
    fprintf(out, "[Seeds \"%u %u\"]\n", game->seeds[RED], game->seeds[BLUE]);
    write_tag(out, game->is_forfeit ? "Forfeit" : "Ending", game->ending);
    written.result = game->outcome;
    write_record(out, &written, NOTATION_MODERN);
}

void results_save(const Match *match, const MatchGame *game) {
    Line draft = record_path(match, game->number, "new");
    FILE *out = fopen(draft.text, "w");

    if (out) {
        write_game(out, match, game);
    }
    if (!out || fclose(out) != 0 ||
        rename(draft.text, record_path(match, game->number, "txt").text) != 0) {
        fail(EXIT_FAILURE, "cannot write %s: %s", draft.text, strerror(errno));
    }
}

bool results_count(const Match *match, unsigned number, Score *score) {
    static Transcript written;
    Line path = record_path(match, number, "txt");
    const Tag *tag;
    Problem problem;
    Text text;

    if (access(path.text, F_OK) != 0) {
        return false;
    }
    if (!text_read_file(&text, path.text, &problem) ||
        !read_record(&written, &text, NOTATION_MODERN, AS_GAME, &problem)) {
        fail_with(path.text, &problem);
    }
    text_free(&text);
    tag = transcript_tag(&written, "Match");
    if (!tag || strcmp(tag->value, settings(match).text) != 0 || written.result == OUTCOME_NONE) {
        fail(EXIT_BAD_INPUT, "%s is not a game of this match: choose another --out", path.text);
    }
    if (written.result == OUTCOME_DRAW) {
        ++score->draws;
    } else {
        ++score->wins[program_playing(number, written.result)];
    }
    tag = transcript_tag(&written, "Forfeit");
    if (tag) {
        progress_clear();
        printf("%s: forfeited by %c: %s\n", path.text,
               program_playing(number, written.result) ? 'A' : 'B', tag->value);
        ++score->forfeits;
    }
    transcript_free(&written);
    return true;
}
