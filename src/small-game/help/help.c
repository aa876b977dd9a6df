/* A small game's one page of help. */
#include "screen.h"
#include "shell/core/current.h"
#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "small-game/small_game.h"

Next help_run(uint8_t command) {
    (void)command;
    screen_clear();
    POINT_AT_PAGE();
    view_help();
    message_clear();
    message_keys(ON_ANY_KEY("back"));
    key_wait();
    if (current_is_on) {
        view_open();
    }
    return NEXT_HOME;
}
