//! Asks Linux for the first few megabytes of the heap in huge pages.
//!
//! A short job spends much of its time in page faults, one for each 4 KiB of its tables. A huge
//! page costs as much as sixty of them. These calls of the C library give advice, and change the
//! content of no memory.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub fn prefer_huge_pages() {
    const HUGE_PAGE: usize = 2 << 20;
    const ADVISED: usize = 6 * HUGE_PAGE;

    // SAFETY: `mallopt` takes no pointer, and may be called at any time. These settings keep a
    // block of this size in the heap, and keep the heap from shrinking when it is freed.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 16 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 32 << 20);
    }
    let mut block = Vec::<u8>::new();
    if block.try_reserve_exact(HUGE_PAGE + ADVISED).is_err() {
        return;
    }
    let lead = (block.as_ptr().addr() + 1).next_multiple_of(HUGE_PAGE) - block.as_ptr().addr();
    let advised = &mut block.spare_capacity_mut()[lead..lead + ADVISED];
    // SAFETY: the range is ours, and this advice only chooses the size of its pages.
    unsafe { libc::madvise(advised.as_mut_ptr().cast(), advised.len(), libc::MADV_HUGEPAGE) };
    // The block keeps its front, so that the next allocations begin in the first huge page.
    block.shrink_to(lead);
    std::mem::forget(block);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn prefer_huge_pages() {}
