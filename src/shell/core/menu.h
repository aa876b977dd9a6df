/* Menus, drawn over the side panel and worked by joystick, cursor keys or each item's own key.
 *
 * Items are written as text, each a key, a label of at most 12 characters, and a newline:
 * "nNew game\n" "lLoad\n". An item whose key is MENU_NO_KEY is known by menu_choice alone, and
 * shows 14 characters. */
#ifndef SHELL_CORE_MENU_H
#define SHELL_CORE_MENU_H

#include <stdbool.h>
#include <stdint.h>

#define MENU_MAX_ITEMS 18
#define MENU_NO_KEY    '~'

/* The highlighted item. menu_begin sets it to 0; set it after that to start elsewhere. */
extern uint8_t menu_choice;

/* For the title, which has nothing to go back to: the menu backs out after this many frames with
 * no key, and in no other way. menu_begin sets it to 0, for an ordinary menu. */
extern uint16_t menu_patience;

/* Which way to change a setting that menu_run has returned: 1, or this after the left key. */
#define MENU_STEP_BACK UINT8_MAX
extern uint8_t menu_step;

/* The key that ended menu_run. */
extern uint8_t menu_key;

/* Starts a menu. No text is copied, so all of it must last until menu_run returns. */
void menu_begin(const char *title);

/* A menu holds at most MENU_MAX_ITEMS items, and 19 items and values together. */
void menu_add(const char *items);

/* Adds one item, whose label is a plain string. */
void menu_add_item(uint8_t key, const char *label);

/* Shows a setting of at most 11 characters on a line under the item added last. Left and right
 * choose such an item too, and in its menu left does not back out. */
void menu_value(const char *value);

/* For view_title: the top left corner of the title's menu, which needs 16 columns by 12 rows. */
void menu_place(uint8_t column, uint8_t row);

/* Draws the menu ahead of menu_run, for a caller that draws beside each item's row. */
void menu_draw(void);
extern uint8_t menu_rows[MENU_MAX_ITEMS];

/* Returns the key of the item chosen, or 0 if the player backed out. The menu stays on the screen:
 * call view_panel after the last one. */
uint8_t menu_run(void);

/* menu_run, then view_panel. */
uint8_t menu_over_panel(void);

/* For a menu that is built but not on show: true if the key is an item's, or opens the menu. */
bool menu_takes(uint8_t key);

/* The item that such a key chooses, at once or by showing the menu; 0 if none. */
uint8_t menu_command(uint8_t key);

/* Puts the question on the message line, asks Yes or No, and restores the panel. */
bool menu_confirm(const char *question);

/* The same, for a question that carries on from the message. */
bool menu_confirm_more(const char *question);

#ifdef HAS_POINTER
/* The menu that was built last, for a page to show as buttons. */
typedef struct {
    const char **heading, **labels, **values;
    uint8_t *keys, *count, *left, *top;
} MenuParts;
extern const MenuParts menu_parts;
#endif

#endif
