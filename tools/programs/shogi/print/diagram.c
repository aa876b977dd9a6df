#include "print/diagram.h"

#include "shogi/given_file.h"

const char diagram_details[] =
    "FILE may be any one problem that import reads. The caption has the title, the\n"
    "Author and Source tags, and the last comment. The LaTeX is a picture environment\n"
    "that needs no package.";
const char diagram_unit[] = "0.65pt";

const Transcript *read_for_diagram(const Arguments *arguments, Caption *caption) {
    const Transcript *written = read_given_position(arguments);

    caption->title = transcript_value_or(written, "Title",
                                         transcript_value_or(written, "Event", written->title));
    caption->names[0] = transcript_value_or(written, "Author", NULL);
    caption->names[1] = transcript_value_or(written, "Source", NULL);
    return written;
}
