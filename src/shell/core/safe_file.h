/* Replaces a text file so that a whole copy is on the disk at every moment (docs/save-format.md).
 * Each such file ends with a check, by which a whole copy is known. Results are FILE_ statuses. */
#ifndef SHELL_CORE_SAFE_FILE_H
#define SHELL_CORE_SAFE_FILE_H

#include <stdbool.h>
#include <stdint.h>

#include "files.h"

#define SAFE_DRAFT_SUFFIX ".new"

/* Lists the disk for a name that leaves room for that suffix, and sets safe_found. The name is
 * not copied: it must last until safe_write. */
uint8_t safe_look(const char *name);

/* NULL if the name is free. Otherwise the file to read: the name, or safe_draft if a power cut has
 * left the only good copy there. */
extern const char *safe_found;
extern char safe_draft[FILE_NAME_MAX + 1];

/* Reads a file to its end. True if it closes with the right check, which is then in safe_check. */
bool safe_is_whole(const char *name);
extern uint16_t safe_check;

/* In place of safe_look, for a name that no program has: it spares the listing, which takes a 1541
 * seconds. True if there is a whole copy; a damaged one counts as none. Sets safe_check too. */
bool safe_look_whole(const char *name);

/* Makes a file's text with the calls below. It runs several times, and must do the same each time.
 */
typedef void (*SafeContents)(void);

/* Letters become capitals, and "\n" becomes CR LF: the same text in ASCII and in PETSCII. */
void safe_put(const char *text);
void safe_put_tag(const char *name, const char *value);

/* Writes the file that was last looked for, and sets safe_check. */
uint8_t safe_write(SafeContents contents);

/* Writes a new file and reads it back. A name in use gives FILE_EXISTS. */
uint8_t safe_create(const char *name, SafeContents contents);

#endif
