/* How the shell and the games tell a mouse or a finger what is on show. A machine that has them is
 * built with HAS_POINTER; on any other, the macros here are empty and cost nothing. */
#ifndef SHELL_CORE_POINTING_H
#define SHELL_CORE_POINTING_H

#ifdef HAS_POINTER

#include "pointer.h"
#include "shell/pointer/edits.h"
#include "shell/pointer/hint.h"
#include "shell/pointer/poll.h"
#include "shell/pointer/wording.h"

/* input_poll, with the pointer's events turned into keys. */
#define POLL_INPUT() pointing_poll()

#define POINT_AT_MODE(mode) pointing_enter_mode(mode)

/* What the next key is for. A busy board is one whose position a search is using. */
#define POINT_AT_NOTHING()    (pointing_focus = FOCUS_NOTHING)
#define POINT_AT_MENU()       (pointing_focus = FOCUS_MENU)
#define POINT_AT_BOARD()      (pointing_focus = FOCUS_BOARD)
#define POINT_AT_BUSY_BOARD() (pointing_focus = FOCUS_BUSY_BOARD)
#define POINT_OFF_BOARD()     POINT_AT_NOTHING()

/* The message is a hint, and so is the move unless it is GAME_NO_MOVE. */
#define POINT_AT_HINT(move) hint_keep(move)

/* A tap on what is drawn between these comes as INPUT_LINK, with the number in pointing_link. */
#define POINT_AT_LINK(number)       pointer_set_links((int16_t)(number), (int16_t)(number))
#define POINT_AT_LINKS(left, right) pointer_set_links((int16_t)(left), (int16_t)(right))
#define POINT_AT_NO_LINK()          POINT_AT_LINK(POINTER_NO_LINK)

#define POINT_AT_PROSE(row) pointer_mark_prose(row)
#define POINT_AT_PAGE()     pointer_mark_page()

/* The mode edits this object. U undoes a change to it, and then comes as INPUT_UNDONE. */
#define POINT_AT_EDITS(object) edits_begin(&(object), sizeof(object))

/* It has changed in a way that the player cannot see, and would not undo. */
#define POINT_PAST_EDIT() edits_amend()

/* What to do next, in place of the game's usual tip, or NULL. */
#define POINT_WITH_TIP(text) (pointing_tip = (text))

/* Part of a string that differs by what the player is using; and such a string, made ready. */
#define BY_DEVICE(keys, mouse, finger) "\016" keys "\017" mouse "\020" finger "\021"
#define FOR_DEVICE(text)               wording_for_device(text)

#else

#define POLL_INPUT() input_poll()
#define POINT_AT_MODE(mode)
#define POINT_AT_NOTHING()
#define POINT_AT_MENU()
#define POINT_AT_BOARD()
#define POINT_AT_BUSY_BOARD()
#define POINT_OFF_BOARD()
#define POINT_AT_HINT(move)
#define POINT_AT_LINK(number)
#define POINT_AT_LINKS(left, right)
#define POINT_AT_NO_LINK()
#define POINT_AT_PROSE(row)
#define POINT_AT_PAGE()
#define POINT_AT_EDITS(object)
#define POINT_PAST_EDIT()
#define POINT_WITH_TIP(text)
#define BY_DEVICE(keys, mouse, finger) keys
#define FOR_DEVICE(text)               text

#endif

#define BY_POINTER(keys, pointer) BY_DEVICE(keys, pointer, pointer)

#endif
