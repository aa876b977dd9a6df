; Channels to a Commodore drive, and what its status messages mean.

        .include "c64.inc"
        .include "hardware.inc"
        .include "files.inc"

        .export drive_start, open_channel, close_channel, check_status, send_byte, fail, give_up
        .export forget_files, mend_byte, file_error, name_length, device, open_roms
        .import call_kernal, watchdog_start

WAKING_TIME     = 6             ; x 0.7 seconds
STATUS_MAX      = 64            ; no drive's message is longer

; The KERNAL's own state, which is in the same places in every ROM.
BYTE_WAITS      = $94
OPEN_FILE_COUNT = $98
INPUT_DEVICE    = $99
OUTPUT_DEVICE   = $9A
BYTE_IS_LAST    = $A3
SCREEN_DEVICE   = 3

; Open ROMs has three faults to work round. CHROUT buffers a byte in one place and sends it from
; another. CLOSE doesn't address the drive, and sends a byte from the zero page as a bus command.
; OPEN silences the watchdog before it sends the name, so the name is sent from here.
KERNAL_REVISION = $FF80
OPEN_ROMS       = $F0
STRAY_COMMAND   = $E0
BUS_UNLISTEN    = $3F
BUS_CLOSE       = $E0
BUS_OPEN        = $F0

        .bss
device:         .res 1
open_roms:      .res 1          ; bit 7
file_error:     .res 1
name_length:    .res 1
status_code:    .res 1
count:          .res 1
channel_file:   .res 1

        .rodata
; The drive's codes in BCD. 21 is how a 1541 finds its door open; 64 is a program of the same name;
; 67 is its other way of saying that the disk is full.
codes:          .byte $74,          $21,          $26,            $72,       $62,          $63
                .byte $64,          $67
meanings:       .byte FILE_FAILED
                .byte FILE_NO_DISK, FILE_NO_DISK, FILE_PROTECTED, FILE_FULL, FILE_MISSING
                .byte FILE_EXISTS, FILE_EXISTS, FILE_FULL
CODE_COUNT      = meanings - codes
FIRST_ERROR     = $20

        .segment "ONCE"

; Clobbers: A, X, Y
.proc drive_start
        lda DEVNUM              ; the drive that the program came from
        cmp #LAST_DRIVE + 1
        bcs default
        cmp #FIRST_DRIVE
        bcs keep
default:
        lda #FIRST_DRIVE
keep:   sta device

        inc CPU_PORT
        lda KERNAL_REVISION
        dec CPU_PORT
        cmp #OPEN_ROMS
        bne detected
        sta open_roms
detected:
        lda LOAD_VECTOR + 1     ; a hook that lay in RAM has been overwritten by this program
        cmp #>STOP_VECTOR
        bcc hook_is_safe
        cmp #>CARTRIDGE_BANK
        bcs hook_is_safe
        inc CPU_PORT
        jsr RESTOR
        dec CPU_PORT
hook_is_safe:
        ldx #STOP_HOOK_SIZE - 1
copy:   lda stop_after_error,x
        sta STOP_HOOK,x
        dex
        bpl copy
        lda #<STOP_HOOK
        sta STOP_VECTOR
        lda #>STOP_HOOK
        sta STOP_VECTOR + 1

        lda #KEY_ROW
        sta CIA1_PRA
        lda CIA1_PRB
        and #KEY_COMMODORE
        bne loader_chosen
        lda #KEY_COMMODORE
        sta KERNAL_ONLY
loader_chosen:
        jsr await_drives
        jsr watchdog_start
        lda #0                  ; the KERNAL would print its errors over the program
        kernal SETMSG
        sei
        rts
.endproc

        .include "stop_hook.inc"
STOP_HOOK_SIZE  = * - stop_after_error

; After a reset a 1541 tests itself for a second, and the cartridge is ready about as soon. The drive
; pulls DATA until then, and would never answer an ATN that fell meanwhile. Clobbers: A, X, Y
.proc await_drives
        lda #BUS_AT_REST
        sta CIA2_PRA
        lda #WAKING_TIME
        sta count
wait:   bit CIA2_PRA
        bmi done
        dex
        bne wait
        dey
        bne wait
        dec count
        bne wait
done:   rts
.endproc

        .code

; In: A = the logical file; name_length bytes in NAME_BUFFER. Clobbers: A, X, Y
.proc open_channel
        sta channel_file
        and #CHANNEL_BITS
        tay
        lda channel_file
        ldx device
        kernal SETLFS
        lda name_length
        bit open_roms
        bpl set_name
        lda #0
set_name:
        ldx #<NAME_BUFFER
        ldy #>NAME_BUFFER
        kernal SETNAM
        kernal OPEN
        bcs absent
        bit open_roms
        bpl done
        lda name_length
        beq done

        lda #BUS_OPEN
        jsr address_channel
        bcs absent
        lda #0
        sta count
send:   ldx count
        lda NAME_BUFFER,x
        kernal CIOUT
        jsr mend_byte
        inc count
        dec name_length
        bne send
        kernal UNLSN
done:   rts
absent: lda #FILE_NO_DRIVE
        jmp fail
.endproc

; In: A = the logical file. Clobbers: A, X, Y
.proc close_channel
        sta channel_file
        bit open_roms
        bpl close
        lda #BUS_UNLISTEN
        sta STRAY_COMMAND
        lda #BUS_CLOSE
        jsr address_channel
        kernal UNLSN
close:  lda channel_file
        kernal CLOSE
        rts
.endproc

; In: A = the bus command for channel_file. Out: C set if no drive answers. Clobbers: A, X, Y
.proc address_channel
        pha
        lda device
        kernal LISTEN
        pla
        bcs done
        ora channel_file
        kernal SECOND
done:   rts
.endproc

; In: A = the byte, for the selected channel. Clobbers: A
.proc send_byte
        kernal CHROUT
.endproc
.proc mend_byte
        bit open_roms
        bpl done
        lda BUFFERED_BYTE
        sta SENT_BYTE
done:   rts
.endproc

; After a timeout the KERNAL's CLOSE is abandoned before it drops the file from its table, and the
; next OPEN would say "file open". So each use of the drive starts with the table empty.
; Out: A = 0
.proc forget_files
        lda #SCREEN_DEVICE
        sta OUTPUT_DEVICE
        jsr forget_byte
        sta INPUT_DEVICE
        sta OPEN_FILE_COUNT
        rts
.endproc

; Out: A = 0
.proc forget_byte
        lda #0
        sta BYTE_WAITS
        sta BYTE_IS_LAST
        rts
.endproc

; After a timeout. The KERNAL would try the unsent byte again at the start of every later call.
; Clobbers: A, X
.proc give_up
        jsr forget_byte
        lda #NO_DEVICE
        sta KERNAL_STATUS
        lda #FILE_NO_DRIVE
        jmp fail
.endproc

; Reads the drive's message, unless the file has failed already. No channel is selected afterwards.
; Out: A = file_error, with Z. Clobbers: X, Y
.proc check_status
        kernal CLRCHN
        lda file_error
        bne fail
        ldx #COMMAND
        kernal CHKIN
        lda #FILE_NO_DRIVE
        bcs fail
        kernal CHRIN
        asl a
        asl a
        asl a
        asl a
        sta status_code
        kernal CHRIN
        and #$0F
        ora status_code
        sta status_code
        lda #STATUS_MAX
        sta count
drain:  kernal CHRIN
        bcs status_read
        lda KERNAL_STATUS
        bne status_read
        dec count
        bne drain
status_read:
        kernal CLRCHN

        ldx #CODE_COUNT
        lda status_code
        cmp #FIRST_ERROR
        bcs look_up
        lda file_error
        rts
look_up:
        cmp codes - 1,x
        beq found
        dex
        bne look_up
found:  lda meanings,x
.endproc

; Records an error, unless there is one already.
; In: A = the error. Out: A = file_error, with Z; X = 0
.proc fail
        ldx file_error
        bne keep_first
        sta file_error
keep_first:
        ldx #0
        lda file_error
        rts
.endproc
