//! The ESP32-C6's `registers.h` against the crate `esp32c6`.

use esp32c6::{GPIO, IO_MUX, LP_WDT, PCR, RMT, SYSTIMER, TIMG0, TIMG1, UART0, USB_DEVICE};

use super::referee::{address, assert_agrees, in_memory, read_mask, write_mask};

/// A timer group's watchdog comes out of reset unlocked, with the key in its lock.
fn unlock_key() -> u32 {
    let lock = in_memory(TIMG0::PTR).wdtwprotect();
    lock.reset();
    lock.read().bits()
}

#[test]
fn every_definition_agrees_with_the_crate() {
    let facts = vec![
        ("UART0_FIFO", address!(UART0.fifo())),
        ("UART_FIFO_BYTE", read_mask!(UART0.fifo(), rxfifo_rd_byte.bits)),
        ("UART0_STATUS", address!(UART0.status())),
        ("UART_STATUS_TXFIFO_CNT", read_mask!(UART0.status(), txfifo_cnt.bits)),
        ("UART_STATUS_RXFIFO_CNT", read_mask!(UART0.status(), rxfifo_cnt.bits)),
        ("UART0_FSM_STATUS", address!(UART0.fsm_status())),
        ("UART_FSM_STATUS_ST_UTX_OUT", read_mask!(UART0.fsm_status(), st_utx_out.bits)),
        ("RMT_CH0CONF0", address!(RMT.ch0_tx_conf0())),
        ("RMT_CONF_UPDATE", write_mask!(RMT.ch0_tx_conf0(), conf_update)),
        ("RMT_MEM_SIZE", read_mask!(RMT.ch0_tx_conf0(), mem_size.bits)),
        ("RMT_DIV_CNT", read_mask!(RMT.ch0_tx_conf0(), div_cnt.bits)),
        ("RMT_IDLE_OUT_EN", read_mask!(RMT.ch0_tx_conf0(), idle_out_en.bit)),
        ("RMT_APB_MEM_RST", write_mask!(RMT.ch0_tx_conf0(), apb_mem_rst)),
        ("RMT_MEM_RD_RST", write_mask!(RMT.ch0_tx_conf0(), mem_rd_rst)),
        ("RMT_TX_START", write_mask!(RMT.ch0_tx_conf0(), tx_start)),
        ("RMT_INT_RAW", address!(RMT.int_raw())),
        ("RMT_INT_CLR", address!(RMT.int_clr())),
        ("RMT_INT_CH0_TX_END", read_mask!(RMT.int_raw(), ch0_tx_end.bit)),
        ("RMT_INT_CH0_TX_END", write_mask!(RMT.int_clr(), ch0_tx_end)),
        ("RMT_SYS_CONF", address!(RMT.sys_conf())),
        ("RMT_SYS_CONF_APB_FIFO_MASK", read_mask!(RMT.sys_conf(), apb_fifo_mask.bit)),
        ("TIMG0_WDTCONFIG0", address!(TIMG0.wdtconfig0())),
        ("TIMG1_WDTCONFIG0", address!(TIMG1.wdtconfig0())),
        ("TIMG_WDT_CONF_UPDATE_EN", write_mask!(TIMG0.wdtconfig0(), wdt_conf_update_en)),
        ("TIMG0_WDTWPROTECT", address!(TIMG0.wdtwprotect())),
        ("TIMG1_WDTWPROTECT", address!(TIMG1.wdtwprotect())),
        ("WDT_UNLOCK_KEY", unlock_key()),
        ("SYSTIMER_UNIT0_OP", address!(SYSTIMER.unit0_op())),
        ("SYSTIMER_UNIT0_UPDATE", write_mask!(SYSTIMER.unit0_op(), update)),
        ("SYSTIMER_UNIT0_VALUE_VALID", read_mask!(SYSTIMER.unit0_op(), value_valid.bit)),
        ("SYSTIMER_UNIT0_VALUE_HI", address!(SYSTIMER.unit0_value().hi())),
        ("SYSTIMER_UNIT0_VALUE_LO", address!(SYSTIMER.unit0_value().lo())),
        ("USB_EP1", address!(USB_DEVICE.ep1())),
        ("USB_EP1_BYTE", read_mask!(USB_DEVICE.ep1(), rdwr_byte.bits)),
        ("USB_EP1_CONF", address!(USB_DEVICE.ep1_conf())),
        ("USB_OUT_EP_DATA_AVAIL", read_mask!(USB_DEVICE.ep1_conf(), serial_out_ep_data_avail.bit)),
        ("USB_IN_EP_DATA_FREE", read_mask!(USB_DEVICE.ep1_conf(), serial_in_ep_data_free.bit)),
        ("USB_WR_DONE", write_mask!(USB_DEVICE.ep1_conf(), wr_done)),
        ("IO_MUX_GPIO8", address!(IO_MUX.gpio(8))),
        ("IO_MUX_MCU_SEL", read_mask!(IO_MUX.gpio(8), mcu_sel.bits)),
        ("GPIO_ENABLE_W1TS", address!(GPIO.enable_w1ts())),
        ("GPIO_FUNC8_OUT_SEL_CFG", address!(GPIO.func_out_sel_cfg(8))),
        ("GPIO_OEN_SEL", read_mask!(GPIO.func_out_sel_cfg(8), oen_sel.bit)),
        ("GPIO_OUT_SEL", read_mask!(GPIO.func_out_sel_cfg(8), out_sel.bits)),
        ("PCR_RMT_CONF", address!(PCR.rmt_conf())),
        ("PCR_RMT_RST_EN", read_mask!(PCR.rmt_conf(), rmt_rst_en.bit)),
        ("PCR_RMT_CLK_EN", read_mask!(PCR.rmt_conf(), rmt_clk_en.bit)),
        ("PCR_RMT_SCLK_CONF", address!(PCR.rmt_sclk_conf())),
        ("PCR_RMT_SCLK_EN", read_mask!(PCR.rmt_sclk_conf(), sclk_en.bit)),
        ("PCR_RMT_SCLK_SEL", read_mask!(PCR.rmt_sclk_conf(), sclk_sel.bits)),
        ("LP_WDT_CONFIG0", address!(LP_WDT.wdtconfig0())),
        ("LP_WDT_WPROTECT", address!(LP_WDT.wdtwprotect())),
        ("LP_WDT_SWD_CONFIG", address!(LP_WDT.swd_conf())),
        ("LP_WDT_SWD_AUTO_FEED_EN", read_mask!(LP_WDT.swd_conf(), swd_auto_feed_en.bit)),
        ("LP_WDT_SWD_WPROTECT", address!(LP_WDT.swd_wprotect())),
        // The crate describes registers, not the RMT's memory of pulses. These are ESP-IDF's.
        ("RMT_CH0_MEMORY", RMT::PTR.addr() as u32 + 0x400),
        ("RMT_FIRST_DURATION", 0x0000_7FFF),
        ("RMT_FIRST_LEVEL", 0x0000_8000),
        ("RMT_SECOND_DURATION", 0x7FFF_0000),
        // Nor does it name a field's values or a queue's depth. These are ESP-IDF's too.
        ("UART_FIFO_BYTES", 128),
        ("MCU_SEL_GPIO", 1),
        ("OUT_SEL_RMT_CH0", 71),
        ("SCLK_SEL_XTAL", 3),
        // The core's registers belong to RISC-V's privileged architecture, not to the chip.
        ("MSTATUS_MIE", 0x8),
        ("MTVEC_VECTORED", 0x1),
    ];
    assert_agrees("esp32c6", facts);
}
