#include "record/quoridor/game_record.h"

#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/notation/refusal_text.h"
#include "record/quoridor/position_line.h"

static const char *set_start(const char *text) {
    position_reset();
    return *text ? position_from_text(text) : NULL;
}

static const char *parse(int notation, const char *word, uint16_t *move) {
    *move = notation_parse((Notation)notation, word);
    return IS_TEXT_ERROR(*move) ? text_error_reason((uint8_t)*move) : NULL;
}

static const char *make(uint16_t move) {
    Verdict verdict = judge_move((Move)move);

    if (verdict == MOVE_LEGAL) {
        make_move((Move)move);
    }
    return verdict == MOVE_LEGAL ? NULL : refusal_text(verdict);
}

static const char *format(uint16_t move) {
    return move_to_text((Move)move);
}

const Rules quoridor_rules = {{.name = "Quoridor",
                               .is_move_shaped = is_shaped_like_a_move,
                               .is_position = is_position_string},
                              notation_names,
                              set_start,
                              parse,
                              make,
                              format};

static bool judge(GameRecord *game, Notation from, Problem *problem) {
    Transcript *written = &game->written;

    set_start(transcript_value(written, "Position"));
    game->start = position;
    if (!transcript_play(written, &quoridor_rules, from == NOTATION_ANY ? ANY_NOTATION : (int)from,
                         problem)) {
        transcript_free(written);
        return false;
    }
    if (winner() != NOBODY && written->result != OUTCOME_NONE) {
        written->result = winner(); /* the board outranks what was written */
    }
    for (game->count = 0; game->count < written->move_count; ++game->count) {
        game->moves[game->count] = (Move)written->moves[game->count].move;
    }
    return true;
}

bool game_record_scan(GameRecord *game, const Text *text, Notation from, Problem *problem) {
    return transcript_scan(&game->written, text, &quoridor_rules.dialect, problem) &&
           judge(game, from, problem);
}

bool game_record_read_file(GameRecord *game, const char *path, Notation from, Problem *problem) {
    return transcript_read_file(&game->written, path, &quoridor_rules.dialect, problem) &&
           judge(game, from, problem);
}

PlayedGame game_record_played(const GameRecord *game) {
    return (PlayedGame){&game->start, game->moves, game->count};
}
