/* Quoridor's own menu items. */
#include "quoridor/game/guide.h"
#include "quoridor/game/review.h"
#include "quoridor/view/view.h"
#include "shell/game.h"
#include "shell/puzzles/puzzles.h"

const char game_title_items[] = "fFirst game\n?How to play\nzPuzzles\noOptions\nkSet up\n";
const char game_play_items[] = "wShow routes\n?How to play\noOptions\nkSet up\n";
const char game_review_item[] = "jLosing move\n";

void game_command(uint8_t key) {
    switch (key) {
    case '?':
        view_help();
        break;
    case 'o':
        view_options();
        break;
    case 'k':
        view_set_up();
        break;
    case 'w':
        view_toggle_routes();
        break;
    case 'f':
        if (view_load_overlay(OVERLAY_GUIDE)) {
            guide_run();
        }
        break;
    case 'j':
        if (view_load_overlay(OVERLAY_REVIEW)) {
            review_run();
        }
        break;
    default:
        if (view_load_overlay(OVERLAY_PUZZLES)) {
            puzzles_run();
        }
    }
}
