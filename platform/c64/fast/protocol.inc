; What the C64 (fast_load.inc) and the drive (reader.s) agree on.
;
; The drive pulls CLOCK while it is busy, and lets go when it has a block. The C64 pulls DATA, and lets
; go of it to ask for each byte, which then comes two bits at a time on both lines. ATN is left alone,
; so other devices hear nothing. A block is a header and its bytes, each sent last byte first.

.struct Header
        kind            .byte
        length          .byte
        checksum        .byte   ; the exclusive or of the bytes
.endstruct

; All four pairs of bits differ, so no mistimed or dead line can read as either.
MORE_BLOCKS     = %00011011
LAST_BLOCK      = %11100100

; The reader is a file in the four sectors of the directory's track that the DOS would take last.
; make-disk.sh puts it there.
READER_TRACK    = 18
READER_SECTOR   = 9
READER_INTERLEAVE = 3
READER_BLOCKS   = 4

; This tells it from whatever another disk has there. Change the last byte with the protocol.
.define READER_MARK $C2, $9D, $01
READER_MARK_SIZE = 3

; The drive's RAM, as its DOS lays it out.
DRIVE_JOBS      = $00           ; for each buffer: a command with bit 7 set, and then its result
DRIVE_JOB_PLACES = $06          ; a track and a sector for each
DRIVE_DISK_ID   = $12
DRIVE_DISK_CHANGED = $1C
DRIVE_SPARE     = $0149         ; above the stack, which starts at $0145
DRIVE_COMMAND   = $0200
DRIVE_BUFFERS   = $0300

READER_MARK_PLACE = DRIVE_BUFFERS + $100 * (READER_BLOCKS - 1) + 2
READER_START    = READER_MARK_PLACE + READER_MARK_SIZE

; The command M-E goes on with the files to send as one: "0:NAME," or "0:NAME:NAME,".
DRIVE_FILE_LIST = DRIVE_COMMAND + 5 + 2

DRIVE_BUS       = $1800         ; a set bit is a low line
DRIVE_DATA_IN   = $01
DRIVE_CLOCK_OUT = $08
DRIVE_JUMPERS   = $60
DRIVE_ATN_IN    = $80
