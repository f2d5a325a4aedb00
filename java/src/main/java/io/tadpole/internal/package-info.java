/**
 * Storage, lifetime and the calls into the engine. Not part of the API: the module does not export
 * it, and it may change in any release.
 */
package io.tadpole.internal;
