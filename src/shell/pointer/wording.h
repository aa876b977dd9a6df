/* Text that describes what the player is using. */
#ifndef SHELL_POINTER_WORDING_H
#define SHELL_POINTER_WORDING_H

/* Keeps one part of each BY_DEVICE (shell/core/pointing.h), in a buffer that the next call reuses.
 */
const char *wording_for_device(const char *text);

#endif
