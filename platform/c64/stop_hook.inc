; For STOP_VECTOR. After a read error a 1541 falls silent, and Commodore's LOAD tries again for ever
; unless it hears that STOP is down. The silence looks like the end of a file, after which a LOAD that
; went well does not ask. Open ROMs asks by the carry, and needs no stopping.
; Out: Z set to stop. Clobbers: A
.proc stop_after_error
        lda KERNAL_STATUS
        and #END_OF_FILE
        eor #END_OF_FILE
        clc
        rts
.endproc
