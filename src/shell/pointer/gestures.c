#include "shell/pointer/gestures.h"

#include <limits.h>
#include <string.h>

#include "shell/pointer/edits.h"
#include "shell/pointer/poll.h"

/* In pixels, outside a place. */
#define NEAR_MISS 5

Gesture gesture;

static uint8_t offered;
static uint8_t grabbed = NOWHERE; /* the place at which a drag began */
static bool is_carrying;          /* the piece that stood there */
static bool is_from_hand;
static bool is_lift_doubtful; /* a finger may have meant another piece */
static uint8_t grip_before_drag;
static int16_t slide_across, slide_down; /* from the finger to the aim that it is sliding */

static int16_t middle_x(Box box) {
    return (int16_t)(box.x + box.width / 2);
}

static int16_t middle_y(Box box) {
    return (int16_t)(box.y + box.height / 2);
}

static int squared_distance_to(uint8_t place) {
    Box box = place_box(place);
    int across = pointer.x - middle_x(box), down = pointer.y - middle_y(box);

    return across * across + down * down;
}

static bool is_within(uint8_t place, int margin) {
    Box box = place_box(place);

    return pointer.x >= box.x - margin && pointer.x < box.x + box.width + margin &&
           pointer.y >= box.y - margin && pointer.y < box.y + box.height + margin;
}

static uint8_t nearest(uint8_t least_use, int margin) {
    uint8_t found = NOWHERE;
    int least = INT_MAX;

    for (uint8_t place = 0; place != NOWHERE; ++place) {
        if (place_use(place) >= least_use && is_within(place, margin) &&
            squared_distance_to(place) < least) {
            least = squared_distance_to(place);
            found = place;
        }
    }
    return found;
}

uint8_t gesture_nearest_place(void) {
    uint8_t useful = nearest(PLACE_LIFTS, pointer.reach ? NEAR_MISS : 0);

    return useful == NOWHERE ? nearest(PLACE_REFUSES, 0) : useful;
}

static bool is_near(uint8_t place, int distance) {
    return squared_distance_to(place) < distance * distance;
}

/* True if no other place of the same use is within a finger's reach. */
static bool is_sure(uint8_t place) {
    for (uint8_t other = 0; other != NOWHERE; ++other) {
        if (other != place && place_use(other) == place_use(place) &&
            is_near(other, pointer.reach)) {
            return false;
        }
    }
    return true;
}

/* It goes by size alone, so that one screen answers taps in one way. */
static bool is_roomy(uint8_t place) {
    Box box = place_box(place);

    return !gesture.view.is_crowded && is_within(place, 0) && box.width >= 2 * pointer.reach &&
           box.height >= 2 * pointer.reach;
}

void gesture_forget(void) {
    gesture.grip = GRIP_NOTHING;
    gesture.is_dragging = gesture.is_pointing = is_carrying = is_from_hand = is_lift_doubtful =
        false;
    *gesture.action = '\0';
}

static void point_at(uint8_t place) {
    if (place == NOWHERE ? gesture.is_pointing : place != place_of_cursor()) {
        place_cursor(place);
        pointing_send(INPUT_POINT);
    }
    gesture.is_pointing = place != NOWHERE;
    *gesture.action = '\0';
}

void gesture_offer(uint8_t place) {
    gesture.is_pointing = true;
    offered = place;
    place_name_action(place, gesture.action);
}

static void aim_at(uint8_t place) {
    point_at(place);
    if (place != NOWHERE && place_use(place) == PLACE_PLAYS) {
        gesture_offer(place);
    }
}

static void press(uint8_t place) {
    point_at(place);
    pointing_send(INPUT_RETURN);
    gesture_forget();
}

static void lift(uint8_t place, bool is_tap) {
    gesture_forget();
    is_lift_doubtful = !is_sure(place);
    gesture.grip = GRIP_PIECE;
    place_lift(place, is_tap);
}

static void hover(void) {
    uint8_t place = place_at_pointer();
    bool is_worth_showing =
        place != NOWHERE && (gesture.view.is_crowded || place_use(place) >= PLACE_LIFTS);

    if (is_worth_showing && !(gesture.view.is_crowded && place_use(place) == PLACE_LIFTS)) {
        point_at(place);
    } else if (gesture.view.is_crowded) {
        point_at(NOWHERE);
    }
}

static void tap(void) {
    uint8_t place = place_at_pointer();
    uint8_t use = place == NOWHERE ? PLACE_ABSENT : place_use(place);

    if (use == PLACE_LIFTS) {
        lift(place, true);
    } else if (use != PLACE_ABSENT && (!pointer.reach || (is_roomy(place) && !is_lift_doubtful) ||
                                       (use == PLACE_REFUSES && !gesture.view.is_crowded))) {
        press(place);
    } else {
        aim_at(place);
    }
}

/* The grip for the hand's piece that a finger is aiming, or GRIP_NOTHING. */
static uint8_t aimed_grip(void) {
    for (uint8_t piece = 0; pointer.reach && gesture.is_pointing && piece != HAND_PIECES; ++piece) {
        if (place_for_hand(piece) == place_of_cursor()) {
            return (uint8_t)(GRIP_HAND + piece);
        }
    }
    return GRIP_NOTHING;
}

/* A drag that begins on a piece carries it. One that begins elsewhere slides the aim. */
static void grab(void) {
    uint8_t aimed = aimed_grip();

    grabbed = place_at_pointer();
    grip_before_drag = gesture.grip;
    slide_across = slide_down = 0;
    is_from_hand = is_carrying = false;
    if (grabbed != NOWHERE && place_use(grabbed) == PLACE_LIFTS) {
        lift(grabbed, false);
        is_lift_doubtful |= aimed != GRIP_NOTHING;
        is_carrying = true;
        grip_before_drag = GRIP_PIECE;
    } else if (aimed != GRIP_NOTHING) {
        gesture.grip = aimed;
        slide_across = (int16_t)(middle_x(place_box(place_of_cursor())) - pointer.x);
        slide_down = (int16_t)(middle_y(place_box(place_of_cursor())) - pointer.y);
    }
    gesture.is_dragging = true;
}

static void take_from_hand(void) {
    gesture_forget();
    gesture.grip = grip_before_drag = (uint8_t)(GRIP_HAND + pointer.x);
    gesture.is_dragging = is_from_hand = true;
    slide_across = slide_down = 0;
}

static void pick_from_hand(void) {
    uint8_t piece = (uint8_t)pointer.x;
    bool is_put_back = gesture.grip == GRIP_HAND + piece;

    gesture.grip = is_put_back ? GRIP_NOTHING : (uint8_t)(GRIP_HAND + piece);
    if (is_put_back) {
        point_at(NOWHERE);
    } else if (pointer_device() == DEVICE_FINGER) {
        aim_at(place_for_hand(piece));
    } else {
        point_at(place_for_hand(piece));
    }
}

/* A piece that is let go near where it stood may have been put back. */
static bool may_drop_play(uint8_t place) {
    if (!pointer.reach) {
        return is_carrying || is_from_hand || place == grabbed;
    }
    if (!(is_carrying || (is_from_hand && !gesture.view.is_crowded)) || is_lift_doubtful ||
        !is_within(place, 1)) {
        return false;
    }
    return is_sure(place) && !(is_carrying && is_near(grabbed, pointer.reach * 3 / 4));
}

static void drop(void) {
    uint8_t place = place_at_pointer();
    bool is_playable = place != NOWHERE && place_use(place) == PLACE_PLAYS;

    if (is_playable && may_drop_play(place)) {
        press(place);
        return;
    }
    if (pointer.reach && !(is_carrying && !is_playable)) {
        aim_at(place);
    } else {
        point_at(is_carrying ? NOWHERE : place);
    }
    gesture.grip = place == NOWHERE && !is_carrying ? GRIP_NOTHING : grip_before_drag;
    gesture.is_dragging = is_carrying = false;
}

static void go_on_dragging(void) {
    pointer.x = (int16_t)(pointer.x + slide_across);
    pointer.y = (int16_t)(pointer.y + slide_down);
    if (pointer.act == POINTER_DROP) {
        drop();
    } else {
        hover();
    }
}

void gesture_take(void) {
    if (pointer.act == POINTER_CARRY || pointer.act == POINTER_DROP) {
        if (gesture.is_dragging) {
            go_on_dragging();
        }
    } else if (pointer.act == POINTER_HOVER) {
        /* In an editor, the buttons act on the square that was last clicked. */
        if (gesture.view.is_crowded || !edits_are_on()) {
            hover();
        }
    } else if (pointer.act == POINTER_TAP) {
        tap();
    } else if (pointer.act == POINTER_GRAB) {
        grab();
    } else if (pointer.act == POINTER_CONFIRM) {
        if (*gesture.action) {
            press(offered);
        }
    } else if (!gesture.view.is_hand_empty) {
        (pointer.act == POINTER_TAKE ? take_from_hand : pick_from_hand)();
    }
}

void gesture_show(void) {
    gesture.view = places_board();
    if (pointer_device() == DEVICE_FINGER && !gesture.is_pointing) {
        pointer_overlay.hidden_sprites = gesture.view.cursor_sprites;
    }
    if (is_carrying) {
        Box box = place_box(grabbed);

        pointer_overlay.carried = box;
        pointer_overlay.carried_sprites = place_sprites(grabbed);
        pointer_overlay.across = (int16_t)(pointer.x - middle_x(box));
        pointer_overlay.down = (int16_t)(pointer.y - middle_y(box) - pointer.reach / 2);
    }
}
