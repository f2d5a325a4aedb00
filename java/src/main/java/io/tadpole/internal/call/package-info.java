/** Calls into the engine. The classes named {@code *Calls} are generated from its tables. */
package io.tadpole.internal.call;
