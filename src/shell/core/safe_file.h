/* Replaces a text file so that a whole copy is on the disk at every moment (docs/save-format.md).
 * Each such file ends with a check, by which a whole copy is known. Results are FILE_ statuses. */
#ifndef SHELL_CORE_SAFE_FILE_H
#define SHELL_CORE_SAFE_FILE_H

#include <stdbool.h>
#include <stdint.h>

#include "files.h"

#define SAFE_DRAFT_SUFFIX ".new"

/* Chooses the file to write, whose name leaves room for that suffix. The name is not copied. */
void safe_aim(const char *name);
extern char safe_draft[FILE_NAME_MAX + 1];

/* For the caller to set after that: safe_draft, if a power cut has left the only good copy there;
 * and false, if it has seen that no text file has the name. */
extern const char *safe_found;
extern bool safe_name_is_taken;

/* Makes a file's text with the calls below. It runs several times, and must do the same each time.
 */
typedef void (*SafeContents)(void);

/* Letters become capitals, and "\n" becomes CR LF: the same text in ASCII and in PETSCII. */
void safe_put(const char *text);
void safe_put_tag(const char *name, const char *value);

/* While this is set, those two write small letters as they are. */
extern bool safe_keeps_case;

/* Writes that file. Even after a failure the new text may be the copy that a reader will take, and
 * safe_has_copy says so. */
uint8_t safe_write(SafeContents contents);
extern bool safe_has_copy;

/* Writes a new file and reads it back. A name in use gives FILE_EXISTS. */
uint8_t safe_create(const char *name, SafeContents contents);

#endif
