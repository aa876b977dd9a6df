#include "puzzle-maker/themes.h"

#include <stdio.h>

#include "puzzle-maker/wall_words.h"

static int at_most(int value, int most) {
    return value < most ? value : most;
}

static int one_good_wall(const Traits *traits) {
    if (!traits->is_wall || traits->own_hand != 1 || traits->other_hand || traits->delay < 2 ||
        traits->betters || traits->plies > 11) {
        return 0;
    }
    return at_most(traits->delay, 8) + (traits->plies >= 5) * 4;
}

static int face_to_face(const Traits *traits) {
    if (traits->own_hand || traits->other_hand || !traits->rivals) {
        return 0;
    }
    return 30 - traits->plies + (traits->betters > 0) * 10;
}

static int pick_a_road(const Traits *traits) {
    if (traits->own_hand || !traits->other_placed || !traits->rival_steps) {
        return 0;
    }
    return 30 - traits->plies + (traits->betters > 0) * 6;
}

static int not_yet(const Traits *traits) {
    if (traits->is_wall || !traits->own_placed || traits->best_delay < 2 || traits->other_hand) {
        return 0;
    }
    return 30 - traits->plies + at_most(traits->best_delay, 6);
}

static int guard_your_way(const Traits *traits) {
    if (!traits->is_wall || traits->delay || traits->own_hand != 1 || !traits->other_hand) {
        return 0;
    }
    return 30 - traits->plies;
}

static int two_walls(const Traits *traits) {
    if (!traits->is_wall || traits->own_placed < 2 || traits->other_hand) {
        return 0;
    }
    return 30 - traits->plies + (traits->betters > 0) * 10;
}

static int master_class(const Traits *traits) {
    if (!traits->own_placed || !traits->other_placed || !traits->betters || traits->plies < 11) {
        return 0;
    }
    return 4 * (traits->own_placed + traits->other_placed) + at_most(traits->betters, 5) +
           (traits->advance <= 0) * 4;
}

static void hint_at_delay(const Traits *traits) {
    printf("One wall adds %d steps", traits->delay);
}

static void hint_at_meeting(const Traits *traits) {
    fputs(traits->betters ? "The longer way is the quicker" : "Who jumps when the pawns meet?",
          stdout);
}

static void hint_at_reply(const Traits *traits) {
    fputs("Beware ", stdout);
    print_wall_words(traits->other_wall);
}

static void hint_at_later_wall(const Traits *traits) {
    fputs("Prepare ", stdout);
    print_wall_words(traits->later_wall);
}

static void hint_at_threat(const Traits *traits) {
    fputs("Threat: ", stdout);
    print_wall_words(traits->threat);
}

static void hint_at_kind(const Traits *traits) {
    fputs(traits->is_wall ? "A wall, but not the greediest move" : "Keep your wall for now",
          stdout);
}

const Theme themes[THEME_COUNT] = {
    {"One good wall",
     "Count the steps that each pawn needs. You are behind, and you have one wall: find the place "
     "where it forces the longest way round.",
     one_good_wall, hint_at_delay},
    {"Face to face",
     "No walls are left, yet counting steps does not tell you the move. When the pawns meet, one "
     "gains a jump or is pushed aside: see that the meeting suits you.",
     face_to_face, hint_at_meeting},
    {"Pick a road",
     "Your walls are gone, and your opponent has one. Try each step against the worst wall that "
     "could follow it.",
     pick_a_road, hint_at_reply},
    {"Not yet",
     "A wall would gain time at once, but that is not enough. Walk on, and place it when the other "
     "pawn is committed or yours is past.",
     not_yet, hint_at_later_wall},
    {"Guard your way",
     "A wall need not cost the opponent a step. It can take the place that a hostile wall needs, "
     "or close your other way so that the short one may not be blocked.",
     guard_your_way, hint_at_threat},
    {"Two walls", "No single wall is enough. Find the one that prepares a second.", two_walls,
     hint_at_later_wall},
    {"Master class",
     "Both sides have a wall, and the move that gains most at once loses. Any earlier idea may be "
     "needed.",
     master_class, hint_at_kind},
};
