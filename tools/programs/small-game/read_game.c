#include "small-game/read_game.h"

#include <stdio.h>
#include <string.h>

#include "small-game/small_game.h"
#include "small-game/small_program.h"

static bool set_start(const Transcript *written, Problem *problem) {
    const Tag *tag = transcript_tag(written, "Position");
    const char *text = tag ? tag->value : "";
    const char *reason = game_set_start(text);

    if (!reason && *text && strlen(game_format_position()) >= sizeof record.start) {
        reason = "too long";
    }
    if (reason) {
        return refuse(problem, tag ? tag->line : 0, "position \"%.80s\": %s", text, reason);
    }
    snprintf(record.start, sizeof record.start, "%s", *text ? game_format_position() : "");
    record_clear();
    return true;
}

static bool play_moves(const Transcript *written, Problem *problem) {
    for (unsigned i = 0; i < written->move_count; ++i) {
        uint8_t move = game_parse_move(written->moves[i].word);
        const char *reason = game_refusal(move);

        if (reason) {
            return refuse_move(problem, written, i, reason);
        }
        record_add(move);
    }
    return true;
}

const Transcript *read_small_game(const char *path) {
    static const Dialect dialect = {game_name, is_small_game_move_shaped};
    static Transcript written;
    Problem problem;

    if (!transcript_read_file(&written, path, &dialect, &problem) ||
        !set_start(&written, &problem) || !play_moves(&written, &problem)) {
        fail_with(path, &problem);
    }
    return &written;
}
