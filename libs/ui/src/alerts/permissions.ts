import { ref } from 'vue';

/** What the browser lets this page do. Sound needs one click or key press on the page. */
export const notificationPermission = ref(globalThis.Notification?.permission ?? 'denied');
export const soundUnlocked = ref(navigator.userActivation.hasBeenActive);

for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, () => (soundUnlocked.value = navigator.userActivation.hasBeenActive));
}

// The answer may have been given on the other page, or in the browser's own settings.
addEventListener('focus', () => {
  notificationPermission.value = globalThis.Notification?.permission ?? 'denied';
});

export async function askForNotifications(): Promise<void> {
  notificationPermission.value = await Notification.requestPermission();
}
