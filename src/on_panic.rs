//! Lets a thread that dies release the others, which would wait for its work for ever.

/// Calls its function if it is dropped by a panic.
pub struct OnPanic<F: Fn()>(pub F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0();
        }
    }
}
