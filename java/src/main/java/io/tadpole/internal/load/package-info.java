/** Finding, loading and checking the native library. */
package io.tadpole.internal.load;
