#include "load/players.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "shell/core/ladder.h"
#include "shell/core/players.h"
#include "terminal/transliterate.h"

static uint8_t level_in(const Transcript *written) {
    const Tag *tag = transcript_tag(written, "Level");
    long level = tag ? strtol(tag->value, NULL, 10) : 0;

    for (uint8_t named = 1; tag && named <= game_level_count; ++named) {
        if (strcasecmp(tag->value, level_name(named)) == 0) {
            return named;
        }
    }
    return level >= 1 && level <= LADDER_NUMBERED ? (uint8_t)level : record.level;
}

/* A tag whose own name is in capitals says nothing of the case of its value. */
static void take_name(uint8_t side, const Tag *tag) {
    enum {
        MOST_BYTES = 4 * RECORD_NAME_SIZE
    };
    char ascii[ASCII_SIZE(MOST_BYTES)];

    transliterate(ascii, tag->value, strnlen(tag->value, MOST_BYTES));
    player_set_name(side, ascii, tag->name[1] >= 'a');
}

/* In any record but a save, the tag might mean anything. */
static void take_scores(const Transcript *written) {
    const Tag *tag = transcript_tag(written, "Score");
    char *next = tag && written->is_save ? tag->value : NULL;

    memset(record.scores, 0, sizeof record.scores);
    for (uint8_t side = 0; next && side < GAME_SIDES; ++side) {
        record.scores[side] = (uint8_t)strtoul(next, &next, 10);
    }
}

void take_players_and_result(const Transcript *written) {
    for (uint8_t side = 0; side < GAME_SIDES; ++side) {
        const Tag *tag = transcript_tag(written, game_side_names[side]);

        if (tag) {
            record.is_computer[side] = strcasecmp(tag->value, player_kinds[true]) == 0;
            take_name(side, tag);
        }
    }
    take_scores(written);
    record.level = level_in(written);
    record.verdict = game_outcome() == OUTCOME_NONE ? written->result : OUTCOME_NONE;
}
