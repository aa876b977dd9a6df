/* The sprites of screen.h, which move as in platform/c64/sprites.s. */
#include "screen.h"
#include "web/page.h"
#include "web/pixels.h"
#include "web/video.h"

/* How high a moving sprite is in each frame. A hop ends as a slide does; a bounce starts again. */
#define SLIDE_FRAMES 12
static const uint8_t hop[12 + SLIDE_FRAMES] = {3, 6, 8, 10, 11, 11, 10, 8, 6, 3, 0, 2};
static const uint8_t slide[SLIDE_FRAMES];
static const uint8_t drop[] = {15, 13, 10, 6, 0, 2, 3, 2};
static const uint8_t bounce[] = {3, 5, 7, 8, 9, 9, 9, 8, 7, 5, 3, 0, 0, 0, 0, 0};

static const struct {
    const uint8_t *lifts;
    uint8_t frames;
} motions[] = {
    [MOTION_SLIDE] = {slide, sizeof slide},
    [MOTION_HOP] = {hop, sizeof hop},
    [MOTION_DROP] = {drop, sizeof drop},
    [MOTION_BOUNCE] = {bounce, sizeof bounce},
};

/* In the units of screen_move_sprite. */
typedef struct {
    int x, y, goal_x, goal_y;
    uint8_t shape, colour, motion, frame;
} Sprite;

uint8_t screen_sprite_mask;

static Sprite sprites[SCREEN_SPRITES];

void screen_sprite(uint8_t slot, uint8_t shape, uint8_t colour) {
    sprites[slot].shape = shape;
    sprites[slot].colour = colour;
}

void screen_move_sprite(uint8_t slot, uint8_t x, uint8_t y, uint8_t motion) {
    Sprite *sprite = &sprites[slot];

    sprite->goal_x = sprite_coordinate(x);
    sprite->goal_y = sprite_coordinate(y);
    sprite->motion = motion;
    sprite->frame = 0;
    if (motion == MOTION_NONE || motion == MOTION_DROP) {
        sprite->x = sprite->goal_x;
        sprite->y = sprite->goal_y;
    }
}

/* A quarter of the way, and at least one step. */
static int approach(int now, int goal) {
    return now + (goal - now + (goal > now ? 3 : -3)) / 4;
}

static void advance(Sprite *sprite, ShownSprite *shown) {
    int lift = 0, swerve = 0;

    if (sprite->motion == MOTION_NONE) {
        sprite->x = sprite->goal_x;
        sprite->y = sprite->goal_y;
    } else {
        sprite->x = approach(sprite->x, sprite->goal_x);
        sprite->y = approach(sprite->y, sprite->goal_y);
        lift = motions[sprite->motion].lifts[sprite->frame];
        swerve = sprite->motion == MOTION_HOP ? lift / 2 : 0;
        if (++sprite->frame == motions[sprite->motion].frames) {
            sprite->frame = 0;
            sprite->motion = sprite->motion == MOTION_BOUNCE ? MOTION_BOUNCE : MOTION_NONE;
        }
    }
    *shown = (ShownSprite){(int16_t)(2 * (sprite->x + swerve)), (int16_t)(sprite->y - lift),
                           sprite->shape, sprite->colour};
}

void screen_advance(void) {
    for (int slot = 0; slot < SCREEN_SPRITES; ++slot) {
        advance(&sprites[slot], &video.sprites[slot]);
        if (!(screen_sprite_mask >> slot & 1)) {
            video.sprites[slot].shape = SPRITE_NONE;
        }
    }
}
