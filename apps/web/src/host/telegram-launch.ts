/** Where the SDK keeps the launch data, so that it survives a reload. */
export const SAVED_LAUNCH = '__telegram__initParams'

export function isFreshLaunch(): boolean {
  return /[#&]tgWebApp(Data|Version)=/.test(location.hash)
}

export function isInsideTelegram(): boolean {
  try {
    return isFreshLaunch() || sessionStorage.getItem(SAVED_LAUNCH) !== null
  } catch {
    return false
  }
}
