/* The parts of shell/game.h that are the same for every small game. */
#include "screen.h"
#include "shell/game.h"
#include "shell/keys.h"
#include "shell/message.h"
#include "shell/play.h"
#include "small-game/small_game.h"

const char game_review_item[] = "";

static uint8_t scratch[GAME_SCRATCH_SIZE];
uint8_t *const game_scratch = scratch;

bool game_offers_draw(void) {
    return false;
}

void show_help(void) {
    screen_clear();
    view_help();
    message_clear();
    message_keys("Any key:back\nFire:back");
    key_wait();
    if (play_is_on) {
        view_open();
    }
}
