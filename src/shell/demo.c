#include "shell/demo.h"

#include "clock.h"
#include "shell/keys.h"
#include "shell/message.h"
#include "shell/record.h"
#include "shell/thinking.h"
#include "shell/turn.h"

#define DEMO_LEVEL         2
#define DEMO_MOVE_FRAMES   30
#define DEMO_RESULT_FRAMES 250

void demo_run(void) {
    GameMove move;

    record.is_computer[0] = thinking_is_demo = true;
    record.level = DEMO_LEVEL;
    thinking_seed = (uint16_t)(clock_seed() + clock_frames());
    view_open();
    message_keys("Demo.  Press any key or fire");
    while (!key_wait_for(DEMO_MOVE_FRAMES) && !game_offers_draw() && !record_is_full()) {
        move = thinking_choose(DEMO_LEVEL);
        if (move == GAME_NO_MOVE) {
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
    key_pending = INPUT_NONE;
    thinking_is_demo = false;
    message_clear();
}
