/* Quoridor's own menu items. */
#include "quoridor/view/scene.h"
#include "shell/core/current.h"
#include "shell/game.h"

const char game_title_items[] = GAME_GUIDE_ITEM "?How to play\nzPuzzles\noOptions\nkSet up\n";
const char game_play_items[] = "wShow routes\n?How to play\noOptions\nkSet up\n";
const char game_coach_items[] = "jReview\nzAnalyse\n";

Next game_command(uint8_t key) {
    switch (key) {
    case '?':
        return NEXT(MODE_HELP, 0);
    case 'o':
    case 'k':
        return NEXT(MODE_SET_UP, key);
    case 'j':
        return NEXT(MODE_STUDY, key);
    case 'f':
        return NEXT(MODE_GUIDE, 0);
    case COMMAND_ANALYSE: /* which is also the title's key for puzzles */
        return current_is_on ? NEXT(MODE_STUDY, COMMAND_ANALYSE) : NEXT(MODE_PUZZLES, 0);
    default:
        scene_toggle_routes();
        return NEXT_HOME;
    }
}
