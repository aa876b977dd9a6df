#include "small-game/pace.h"

#include "clock.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/record.h"

#if GAME_SIDES == 2
#define SHOWING_FRAMES 40
#else
#define SHOWING_FRAMES 30 /* three computers may move in a row */
#endif

void pace_keep(void) {
    static uint16_t last_moved;

    if (record.is_computer[game_mover()] && players_people() && record_is_at_end()) {
        while ((uint16_t)(clock_frames() - last_moved) < SHOWING_FRAMES) {
            clock_wait_frame();
        }
    }
    last_moved = clock_frames();
    message_draw(); /* it names the move, and a quick search would leave it undrawn */
}
