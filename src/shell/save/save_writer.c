#include "shell/save/save_writer.h"

#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/record.h"
#include "shell/core/safe_file.h"

static const char *const results[] = {
#if GAME_SIDES == 2
    "1-0\n", "0-1\n",
#endif
    "1/2-1/2\n", ""};

static void put_scores(void) {
    uint8_t side;

    safe_put("[score \"");
    for (side = 0; side != GAME_SIDES; ++side) {
        safe_put(number_text(record.scores[side]));
        safe_put(side == GAME_SIDES - 1 ? "\"]\n" : " ");
    }
}

/* A name that is saved in capitals comes back with a capital for each word. True if that is wrong.
 */
static bool has_own_case(const char *name) {
    uint8_t at;
    uint8_t character;
    uint8_t case_bit;

    case_bit = 0;
    for (at = 0; (character = (uint8_t)name[at]) != '\0'; ++at) {
        if ((uint8_t)((character | TEXT_CASE_BIT) - 'a') > 'z' - 'a') {
            case_bit = 0;
        } else if ((character ^ case_bit) & TEXT_CASE_BIT) {
            return true;
        } else {
            case_bit = TEXT_CASE_BIT;
        }
    }
    return false;
}

void save_put_game(void) {
    uint8_t side;
    uint16_t ply;

    safe_put_tag("format", "1");
    safe_put_tag("game", game_name);
    for (side = 0; side != GAME_SIDES; ++side) {
        safe_keeps_case = has_own_case(player_kind_or_name(side));
        safe_put_tag(game_side_names[side], player_kind_or_name(side));
    }
    safe_keeps_case = false;
    safe_put_tag("level", record.level > LADDER_NUMBERED ? level_name(record.level)
                                                         : number_text(record.level));
    for (side = 0; side != GAME_SIDES; ++side) {
        if (record.scores[side]) {
            put_scores();
            break;
        }
    }
    if (record.start[0]) {
        safe_put_tag("position", record.start);
    }
    for (ply = 0; ply != record_ply;) {
        if (!(ply & (GAME_SIDES - 1))) {
            safe_put(number_text((uint16_t)(ply / GAME_SIDES + 1)));
            safe_put(".");
        }
        safe_put(" ");
        safe_put(game_format_move(record.moves[ply]));
        ++ply;
        if (!(ply & (GAME_SIDES - 1)) || ply == record_ply) {
            safe_put("\n");
        }
    }
    if (record_is_at_end()) {
        safe_put(results[record.verdict - RECORD_FIRST_VERDICT]);
    }
}

uint8_t save_write(const char *name) {
    return safe_create(name, save_put_game);
}
