//! Direct `ByteBuffer`s: the entry points that use the JNI environment.

use ::jni::EnvUnowned;
use ::jni::errors::{Error, JniError, ThrowRuntimeExAndDefault};
use ::jni::jni_str;
use ::jni::objects::{JByteBuffer, JClass};
use ::jni::sys::{jint, jlong};

/// A direct `ByteBuffer` over native memory.
///
/// # Safety
/// The memory stays mapped while Java uses the buffer.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_io_tadpole_internal_load_Natives_window<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    address: jlong,
    bytes: jint,
) -> JByteBuffer<'local> {
    let start = std::ptr::with_exposed_provenance_mut(address as usize);
    // SAFETY: the caller's promise.
    env.with_env(|env| match unsafe { env.new_direct_byte_buffer(start, bytes as usize) } {
        // The crate has caught the JVM's error, which must keep its class.
        Err(Error::JniCall(JniError::NoMemory)) => env
            .throw_new(jni_str!("java/lang/OutOfMemoryError"), jni_str!("Java heap space"))
            .map(|()| JByteBuffer::default()),
        made => made,
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}

/// The address of a direct `ByteBuffer`.
#[unsafe(no_mangle)]
extern "system" fn Java_io_tadpole_internal_load_Natives_address<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    buffer: JByteBuffer<'local>,
) -> jlong {
    env.with_env(|env| match env.get_direct_buffer_address(&buffer) {
        // The mapping of an empty file has none.
        Err(Error::NullPtr(_)) => Ok(0),
        address => address.map(|address| address.expose_provenance() as jlong),
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}
