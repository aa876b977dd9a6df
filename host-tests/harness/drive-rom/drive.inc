; A 1541's chips, and the places in its RAM that programs know.

BUS             = $1800
DATA_IN         = $01           ; set when the line is low, as are the next four
DATA_OUT        = $02
CLOCK_IN        = $04
CLOCK_OUT       = $08
ATN_ANSWER      = $10           ; DATA is pulled while this differs from ATN
BUS_PORT_A      = $1801
BUS_DIRECTION   = $1802
PORT_A_DIRECTION = $1803
BUS_CONTROL     = $180C
BUS_FLAGS       = $180D
BUS_ENABLE      = $180E
ATN_FLAG        = $02

MECHANISM       = $1C00         ; bit 7 is clear during a sync mark
STEPPER         = $03
MOTOR           = $04
UNPROTECTED     = $10
DENSITY         = $60
HEAD            = $1C01
MECHANISM_DIRECTION = $1C02
HEAD_DIRECTION  = $1C03
TICK_TIMER      = $1C04
TICK_CONTROL    = $1C0B
HEAD_CONTROL    = $1C0C
TICK_FLAGS      = $1C0D
TICK_ENABLE     = $1C0E
IDLING          = $EC           ; for HEAD_CONTROL: a byte from the disk does not set V
READING         = $EE
WRITING         = $CE

JOBS            = $00           ; one for each buffer: a command, and then its result
JOB_PLACES      = $06           ; a track and a sector for each
DISK_ID         = $12
DISK_CHANGED    = $1C
HEAD_TRACK      = $22           ; 0 if not known
RAW_HEADER      = $24           ; ten bytes
OVERFLOW        = $01BB         ; 69 bytes, by which a sector is longer on the disk
COMMAND         = $0200
BUFFERS         = $0300
BUFFER_COUNT    = 5
STACK_TOP       = $45
