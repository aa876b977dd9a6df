; The results of files.h, and the KERNAL's jump table.

.enum
        FILE_OK
        FILE_NO_DRIVE
        FILE_NO_DISK
        FILE_PROTECTED
        FILE_FULL
        FILE_MISSING
        FILE_EXISTS
        FILE_FAILED
.endenum

FILE_NAME_MAX   = 16

RESTOR          = $FF8A
IOINIT          = $FF84
SETMSG          = $FF90
SECOND          = $FF93
TKSA            = $FF96
ACPTR           = $FFA5
CIOUT           = $FFA8
UNTLK           = $FFAB
UNLSN           = $FFAE
LISTEN          = $FFB1
TALK            = $FFB4
SETLFS          = $FFBA
SETNAM          = $FFBD
OPEN            = $FFC0
CLOSE           = $FFC3
CHKIN           = $FFC6
CHKOUT          = $FFC9
CLRCHN          = $FFCC
CHRIN           = $FFCF
CHROUT          = $FFD2
LOAD            = $FFD5

KERNAL_ROM      = $E000
STOP_VECTOR     = $0328
LOAD_VECTOR     = $0330
LOAD_END        = $AE           ; how far LOAD has come
KERNAL_STATUS   = $90           ; what READST returns
END_OF_FILE     = $40
NO_DEVICE       = $80

; Open ROMs buffers a byte for the bus in one place, and sends it from another.
BUFFERED_BYTE   = $95
SENT_BYTE       = $A4

FIRST_DRIVE     = 8
LAST_DRIVE      = 30

; A logical file's number is 32 plus its channel. Open ROMs sends the number where it should send
; the channel, and only the low bits reach the drive.
DIRECTORY       = 32 + 0
DATA            = 32 + 2
COMMAND         = 32 + 15
CHANNEL_BITS    = $0F

; Calls an entry of the jump table. See call_kernal.
.macro kernal entry
        jsr call_kernal
        .byte <entry
.endmacro
