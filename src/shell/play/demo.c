#include "shell/play/demo.h"

#include "clock.h"
#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "shell/core/turn.h"

#define DEMO_LEVEL         2
#define DEMO_MOVE_FRAMES   30
#define DEMO_RESULT_FRAMES 250

void demo_run(void) {
    GameMove move;

    record.is_computer[0] = thinking_is_background = true;
    record.level = DEMO_LEVEL;
    thinking_seed = (uint16_t)(clock_seed() + clock_frames());
    view_open();
    message_keys(NOTE("Demo.") NOTE("Press any key or fire") OR_CLICK);
    while (!key_wait_for(DEMO_MOVE_FRAMES) && !game_offers_draw() && !record_is_full()) {
        thinking_begin(thinking_keys);
        move = game_choose_move(DEMO_LEVEL, thinking_seed);
        if (thinking_end()) {
            break;
        }
        turn_play(move);
        if (game_outcome() != OUTCOME_NONE) {
            view_finish(game_outcome());
            turn_announce_outcome();
            key_wait_for(DEMO_RESULT_FRAMES);
            break;
        }
    }
    thinking_is_background = false;
    message_clear();
}
