#include "animal-shogi/view/warning.h"

#include "animal-shogi/engine.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/record.h"
#include "shell/core/turn.h"

#define BEGINNER 1

static bool is_mover_warned(void) {
    return (record.level == BEGINNER || record.level == LEVEL_GENTLE) &&
           !record.is_computer[position.mover] && record.is_computer[position.mover ^ 1];
}

bool warns_against(Move move) {
    return is_mover_warned() && leaves_lion_attacked(move);
}

void warn_of_attack(void) {
    if (is_mover_warned() && game_outcome() == OUTCOME_NONE && is_lion_attacked(position.mover)) {
        message_add(". Your lion can be taken!");
    }
}

bool view_confirm_move(GameMove move) {
    return !warns_against(move) || menu_confirm("Your lion could be taken. Play it?");
}
